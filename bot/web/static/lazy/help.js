/** `#/help`: the rule, the controls, and what the words mean. */

import { get } from "../api.js";
import { translate } from "../i18n.js";
import { setTitle } from "../router.js";
import { account } from "../sign-in.js";
import { fold } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { example } from "../ui/example.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  setTitle(translate("help"));
  const { sections } = await get("help");
  // Nobody comes to the demo or the Activity by a link.
  const [rule, ...topics] = sections.filter(({ id }) => id !== "link" || account.canSignOut);
  const text = (/** @type {string[]} */ paragraphs) => paragraphs.map((each) => el("p", {}, each));
  const words = el("div", "stack", el("h2", {}, rule.title), ...text(rule.paragraphs));
  const folds = topics.map(({ title, paragraphs }) => fold(title, ...text(paragraphs)));
  fill(
    root,
    el("h1", {}, translate("help")),
    el("section", "card lesson", words, example()),
    el("section", "card", ...folds),
  );
}
