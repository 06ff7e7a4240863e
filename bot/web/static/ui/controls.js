/** Buttons, links and choices. */

import { ApiError } from "../api.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** @import {IconName} from "./icons.js" */
/** @typedef {{id?: string, icon?: IconName, primary?: boolean, look?: string}} Options */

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

/** Run what a player asked for, and tell them if the server would not. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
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
  const attributes = { type: "button", id: options.id, class: classOf(options) };
  const element = el("button", attributes, ...contents(label, options));
  element.onclick = async () => {
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(action).finally(() => element.removeAttribute("aria-busy"));
  };
  return element;
}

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

/**
 * A heading that opens to show the rest.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export const fold = (title, ...children) =>
  el("details", "fold", el("summary", {}, title), el("div", "stack", ...children));

/**
 * One of a few, side by side.
 * @template Value
 * @param {string} id
 * @param {string} legend
 * @param {[Value, string][]} options Each value, and its label.
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function choice(id, legend, options, chosen, onChange) {
  const radios = options.map(([value, label], n) => {
    const radio = el("input", {
      type: "radio",
      id: `${id}-${n}`,
      name: id,
      checked: value === chosen,
      onchange: () => attempt(() => choose(value)),
    });
    return el("label", {}, radio, el("span", {}, label));
  });

  /** If the server will not have it, the earlier choice is shown again. @param {Value} value */
  async function choose(value) {
    try {
      await onChange(value);
      chosen = value;
    } catch (error) {
      for (const [n, label] of radios.entries()) {
        /** @type {HTMLInputElement} */ (label.control).checked = options[n][0] === chosen;
      }
      throw error;
    }
  }

  return el("div", { class: "choice", role: "radiogroup", "aria-label": legend }, ...radios);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const box = el("input", { type: "checkbox", role: "switch", checked });
  box.onchange = () => onChange(box.checked);
  return el("label", "toggle", el("span", {}, label), box);
}
