/** `#/help`: the rule, the controls, and what the words mean. */

import { get } from "../api.js";
import { _ } from "../i18n.js";
import { account } from "../sign-in.js";
import { el, fill } from "../ui/dom.js";
import { example } from "../ui/example.js";
import { fold, paragraphs } from "../ui/layout.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  const sections = await get("help");
  // Nobody comes to the demo or the Activity by a link.
  const [rule, ...topics] = sections.filter(({ id }) => id !== "link" || account.canSignOut);
  const words = el("div", "stack", el("h2", {}, rule.title), ...paragraphs(rule.paragraphs));
  const folds = topics.map((topic) => fold(topic.title, ...paragraphs(topic.paragraphs)));
  fill(
    root,
    el("h1", {}, _("Help")),
    el("section", "card lesson", words, example()),
    el("section", "card", ...folds),
  );
}
