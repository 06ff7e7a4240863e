/** Telling the player something in passing, whichever screen they are on. */

import { byId } from "./dom.js";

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
