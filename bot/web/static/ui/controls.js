/** Buttons, links and choices. */

import { ApiError } from "../api.js";
import { _ } from "../i18n.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** @import {IconName} from "./icons.js" */
/** @typedef {{id?: string, icon?: IconName, primary?: boolean, look?: string, disabled?: boolean}} Options */

/**
 * @param {string} label
 * @param {Options} options
 */
const contents = (label, options) => [
  options.icon && icon(options.icon),
  // A look of "icon-only" hides this, and leaves it for screen readers.
  el("span", {}, label),
];

/** @param {Options} options */
const classOf = ({ primary, look = "" }) => `button ${look}${primary ? " primary" : ""}`;

/**
 * Run what a player asked for, and tell them if the server would not.
 * @param {() => unknown} action
 * @param {() => unknown} [undo] Takes back what was shown too soon.
 */
export async function attempt(action, undo) {
  try {
    await action();
  } catch (error) {
    undo?.();
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
  }
}

/**
 * It looks busy, and ignores further presses, until its action is done.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Options} [options]
 */
export function button(label, action, options = {}) {
  const attributes = { id: options.id, class: classOf(options), disabled: options.disabled };
  const element = el("button", attributes, ...contents(label, options));
  element.onclick = async () => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(action).finally(() => element.removeAttribute("aria-busy"));
  };
  return element;
}

/** @type {(label: string, action: () => unknown) => HTMLElement} */
export const cross = (label, action) => button(label, action, { icon: "close", look: "icon-only" });

/**
 * A link to a screen, which looks like a button.
 * @param {string} label
 * @param {string} path
 * @param {Options} [options]
 */
export const link = (label, path, options = {}) =>
  el(
    "a",
    { href: `#${path}`, id: options.id, class: classOf(options) },
    ...contents(label, options),
  );

/** The way on from a screen that has nothing to show yet. */
export const playLink = () => link(_("Play"), "/", { primary: true });

/** @param {() => unknown} action */
export const retryButton = (action) => button(_("Try again"), action, { primary: true });

/**
 * One of a few, side by side. If the server will not have it, the earlier one is shown again.
 * @template Value
 * @param {string} id
 * @param {string} legend
 * @param {[Value, string][]} options Each value, and its label.
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function choice(id, legend, options, chosen, onChange) {
  const radios = options.map(([value], n) => {
    const onchange = () => attempt(() => choose(value), showChosen);
    return el("input", { type: "radio", id: `${id}-${n}`, name: id, onchange });
  });

  /** @param {Value} value */
  async function choose(value) {
    await onChange(value);
    chosen = value;
  }

  function showChosen() {
    for (const [n, [value]] of options.entries()) radios[n].checked = value === chosen;
  }

  showChosen();
  const labels = options.map(([, label], n) => el("label", {}, radios[n], el("span", {}, label)));
  return el("div", { class: "choice", role: "radiogroup", "aria-label": legend }, ...labels);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const box = el("input", { type: "checkbox", role: "switch", checked });
  const undo = () => (box.checked = !box.checked);
  box.onchange = () => attempt(() => onChange(box.checked), undo);
  return el("label", "toggle", el("span", {}, label), box);
}
