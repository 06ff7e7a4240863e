/** Why this browser is not signed in, and what to press. */

import { translate } from "../i18n.js";
import { clearScreen } from "../router.js";
import { standingSignIn, switchTo } from "../sign-in.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";

/** @param {string} reason */
export async function showSignedOut(reason) {
  const root = clearScreen(true);
  showMessage(root, translate("signInTitle"), reason);
  const buttons = /** @type {HTMLElement} */ (root.querySelector(".buttons"));
  buttons.before(
    el("p", {}, el("strong", {}, translate("signInSteps"))),
    el("p", "note", translate("signInElsewhere")),
  );
  buttons.append((await carryOnButton()) ?? "");
}

/**
 * @param {string} question It names both players.
 * @param {() => unknown} agree
 */
export async function askToSwitch(question, agree) {
  const stay = await carryOnButton();
  const change = button(translate("switchPlayer"), agree, { primary: true });
  showMessage(clearScreen(true), translate("otherPlayer"), question, stay, change);
}

async function carryOnButton() {
  const standing = await standingSignIn();
  if (!standing) return null;
  const { player, place, places } = standing;
  const where = places.find(({ id }) => id === place)?.name;
  const label = translate("carryOnAs", { name: where ? `${player.name} · ${where}` : player.name });
  return button(label, () => switchTo(place));
}
