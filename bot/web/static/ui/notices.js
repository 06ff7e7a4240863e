/** Telling the player something, whichever screen they are on. */

import { sentences, translate } from "../i18n.js";
import { byId, el } from "./dom.js";
import { icon } from "./icons.js";

const TOAST_MS = 3000;
const READING_MS_PER_CHARACTER = 40;

let toastTimer = 0;

/** For screen readers alone. @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** Shown for a moment. @param {string} text */
export function toast(text) {
  hideToast();
  const element = byId("toast");
  element.textContent = text;
  element.hidden = false;
  // As a popover it is drawn above an open dialog.
  element.togglePopover?.(true);
  announce(text);
  toastTimer = setTimeout(hideToast, TOAST_MS + text.length * READING_MS_PER_CHARACTER);
}

export function hideToast() {
  clearTimeout(toastTimer);
  byId("toast").togglePopover?.(false);
  byId("toast").hidden = true;
}

/** Shown above the screen, where it covers nothing, until dismissed. @param {...string} parts */
export function showAlert(...parts) {
  const dismiss = el(
    "button",
    { type: "button", class: "button icon-only", "aria-label": translate("dismiss") },
    icon("close"),
  );
  const alert = el("div", "alert", el("p", {}, sentences(...parts)), dismiss);
  dismiss.onclick = () => {
    alert.remove();
    (document.getElementById("board") ?? byId("screen")).focus();
  };
  byId("alerts").append(alert);
  return alert;
}
