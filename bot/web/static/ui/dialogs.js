/** Dialogs. Esc, the cross and a press outside each close one. */

import { get } from "../api.js";
import { _ } from "../i18n.js";
import { button, cross } from "./controls.js";
import { el } from "./dom.js";
import { buttonRow, paragraphs } from "./layout.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {string} title
 * @param {...Child} children
 */
export function openDialog(title, ...children) {
  const close = cross(_("Close"), () => dialog.close());
  const heading = el("div", "heading", el("h2", {}, title), close);
  const dialog = el("dialog", { "aria-label": title }, el("div", "stack", heading, ...children));
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Resolves to the player's answer, which is no if the dialog is closed in any other way.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function askToConfirm(question, detail, yes, no) {
  const decline = button(no, () => dialog.close());
  const agree = button(yes, () => dialog.close("yes"), { id: "agree", primary: true });
  const dialog = openDialog(question, el("p", {}, detail), buttonRow(decline, agree));
  dialog.classList.add("question");
  decline.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** Show some sections of the help. @param {...string} ids */
export async function explain(...ids) {
  const sections = await get("help");
  const [first, ...rest] = sections.filter(({ id }) => ids.includes(id));
  const more = rest.flatMap((each) => [el("h2", {}, each.title), ...paragraphs(each.paragraphs)]);
  openDialog(first.title, ...paragraphs(first.paragraphs), ...more);
}
