/** Why this browser is not signed in, and what to press. */

import { _ } from "../i18n.js";
import { clearScreen } from "../router.js";
import { standingSignIn, switchTo } from "../sign-in.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { note } from "../ui/layout.js";
import { showMessage } from "../ui/message.js";

/** @param {string} reason */
export async function showSignedOut(reason) {
  const root = clearScreen(true);
  showMessage(root, _("Sign in from Discord"), reason);
  const buttons = /** @type {HTMLElement} */ (root.querySelector(".buttons"));
  const steps = _(
    "In Discord, press “{play}” on the day's post or use <code>/daily</code>. Then press “{drag}” or “{page}” in the reply.",
    { play: _("Play"), drag: _("Drag to play"), page: _("Open the page") },
  );
  const elsewhere = _(
    "If that opens a different browser, press your name there, then “{another}”, and paste the link into this one's address bar.",
    { another: _("Use another browser") },
  );
  buttons.before(el("p", {}, el("strong", {}, steps)), note(elsewhere));
  buttons.append((await carryOnButton()) ?? "");
}

/**
 * @param {string} question It names both players.
 * @param {() => unknown} agree
 */
export async function askToSwitch(question, agree) {
  const stay = await carryOnButton();
  const change = button(_("Switch player"), agree, { primary: true });
  showMessage(clearScreen(true), _("Play as somebody else?"), question, stay, change);
}

async function carryOnButton() {
  const standing = await standingSignIn();
  if (!standing) return null;
  const { player, place, places } = standing;
  const where = places.find(({ id }) => id === place)?.name;
  const name = where ? `${player.name} · ${where}` : player.name;
  return button(_("Carry on as {name}", { name }), () => switchTo(place));
}
