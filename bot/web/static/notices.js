/** Telling and asking the player things. */

import { byId, dialog, reveal, write } from "./dom.js";

const TOAST_MS = 4000;
let toastTimer = 0;

/** For screen readers only. @param {string} text */
export function announce(text) {
  byId("spoken").textContent = text;
}

/** @param {string} text */
export function toast(text) {
  announce(text);
  write("toast", text);
  reveal({ toast: true });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => reveal({ toast: false }), TOAST_MS);
}

/**
 * What stands in the board's place while there is none.
 * @param {string} title
 * @param {string} [detail]
 * @param {string} [emblem]
 */
export function curtain(title, detail = "", emblem = "") {
  write("curtain-title", title);
  write("curtain-detail", detail);
  write("emblem", emblem);
  reveal({ curtain: true });
}

/**
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function agreed(question, yes) {
  const asking = dialog("confirm");
  write("question", question);
  write("agree", yes);
  asking.returnValue = "";
  asking.showModal();
  return new Promise((resolve) => {
    asking.addEventListener("close", () => resolve(asking.returnValue === "yes"), { once: true });
  });
}
