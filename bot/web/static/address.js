/** Some tunnels come back under another name, which an open page has no way to learn. */

import { ngettext, sentences } from "./i18n.js";
import { byId, setText } from "./ui/dom.js";

// Long enough for a dropped connection to come back by itself.
const PATIENCE_MS = 5000;

const notice = byId("address-changed");
/** Empty if the address lasts. */
const advice = notice.textContent;
let timer = 0;
// Beside a board it lies over the tools, which still work offline.
notice.onclick = () => (notice.hidden = true);

/** @param {boolean} wasReached Whether the server has just answered. */
export function noteContact(wasReached) {
  if (wasReached || !navigator.onLine) {
    clearTimeout(timer);
    timer = 0;
    notice.hidden = true;
  } else if (advice) {
    timer ||= setTimeout(() => notice.removeAttribute("hidden"), PATIENCE_MS);
  }
}

/** A browser keeps waiting moves for one address alone. @param {number} count */
export function noteUnsaved(count) {
  const unsaved = ngettext(
    "{count} unsaved move cannot follow you to a new address.",
    "{count} unsaved moves cannot follow you to a new address.",
    count,
  );
  if (advice) setText(notice, count ? sentences(advice, unsaved) : advice);
}
