/** Making and filling elements. Text only ever goes in as text. */

/** @typedef {Node | string | false | 0 | null | undefined} Child Any that is falsy is left out. */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] A string is the class, and a function a listener.
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {string | Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {string | Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const given = children.flatMap((child) => child || []);
  element.replaceChildren(...(element.tagName === "P" ? given.map(withMovesWhole) : given));
}

/**
 * A browser would break a line at the hyphen of E1-F1.
 * @param {Node | string} child
 * @returns {Node | string}
 */
function withMovesWhole(child) {
  const parts = typeof child === "string" ? child.split(/([A-Q]\d+-[A-Q]\d+)/) : [];
  if (parts.length < 2) return child;
  return el("span", {}, ...parts.map((part, n) => (n % 2 ? el("span", "move-name", part) : part)));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element again only if its data has changed. Focus stays on the control of the same id.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...draw());
  if (focused) (document.getElementById(focused.id) ?? element.closest("main"))?.focus();
}

/**
 * Unchanged text is left alone, or a screen reader would read it out again.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) fill(element, String(text));
}

/**
 * Set CSS custom properties. The page's policy forbids a `style` attribute.
 * @template {HTMLElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} values
 */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}
