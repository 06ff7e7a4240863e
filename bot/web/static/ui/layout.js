/** What screens are laid out in. */

import { el } from "./dom.js";

/** @import {Child} from "./dom.js" */

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const column = (title, ...children) => el("div", "column", el("h1", {}, title), ...children);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) =>
  el("section", "card stack", el("h2", {}, title), ...children);

/** A heading that opens to show the rest. @type {typeof card} */
export const fold = (title, ...children) =>
  el("details", "fold", el("summary", {}, title), el("div", "stack", ...children));

/** @param {...Child} buttons */
export const buttonRow = (...buttons) => el("div", "buttons", ...buttons);

/** Small print. @param {string} text */
export const note = (text) => el("p", "note", text);

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => el("p", {}, text));
