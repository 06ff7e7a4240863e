/** `#/training`: the ways to train. */

import { get } from "../api.js";
import { _ } from "../i18n.js";
import { link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { card, note } from "../ui/layout.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  const modes = await get("training");
  const first = modes.find(({ start }) => start);
  const cards = modes.map((mode) =>
    card(
      mode.title,
      note(mode.about),
      mode.record && el("p", {}, mode.record),
      mode.start && link(mode.start, `/${mode.path}`, { id: mode.path, primary: mode === first }),
    ),
  );
  fill(root, el("h1", {}, _("Training")), el("div", "cards", ...cards));
}
