/** Messages that stay until they are answered: a whole screen with a way on, or an alert. */

import { _, sentences } from "../i18n.js";
import { cross, link, retryButton } from "./controls.js";
import { byId, el, fill } from "./dom.js";
import { buttonRow } from "./layout.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} text
 * @param {...Child} buttons
 */
export function showMessage(root, title, text, ...buttons) {
  const detail = el("p", { role: "status" }, text);
  fill(root, el("div", "message", el("h1", {}, title), detail, buttonRow(...buttons)));
}

/**
 * @param {HTMLElement} root
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function showProblem(root, text, retry) {
  const home = link(_("Home"), "/", { icon: "home", primary: !retry });
  showMessage(root, _("That did not open"), text, retry && retryButton(retry), home);
}

/** @param {...string} parts */
export function showAlert(...parts) {
  const dismiss = cross(_("Dismiss"), () => {
    alert.remove();
    (document.getElementById("board") ?? byId("screen")).focus();
  });
  const alert = el("div", "alert", el("p", {}, sentences(...parts)), dismiss);
  return byId("alerts").appendChild(alert);
}
