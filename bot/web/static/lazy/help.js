/** `#/help`: the rule, the controls, and what the words mean. */

import { get } from "../api.js";
import { translate } from "../i18n.js";
import { setTitle } from "../router.js";
import { account } from "../sign-in.js";
import { el, fill } from "../ui/dom.js";
import { example } from "../ui/example.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  setTitle(translate("help"));
  const { sections } = await get("help");
  // Nobody comes to the demo or the Activity by a link.
  const topics = sections.filter(({ id }) => id !== "link" || account.canSignOut);
  const cards = topics.map(({ id, title, paragraphs }) => {
    const words = [el("h2", {}, title), ...paragraphs.map((text) => el("p", {}, text))];
    return id === "rule"
      ? el("section", "card lesson wide", el("div", "stack", ...words), example())
      : el("section", "card stack", ...words);
  });
  fill(root, el("h1", {}, translate("help")), el("div", "cards", ...cards));
}
