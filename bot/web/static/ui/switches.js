/** The player's choices that the server holds. */

import { get, post } from "../api.js";
import { translate } from "../i18n.js";
import { attempt, toggle } from "./controls.js";

export const ghostSwitch = () =>
  serverSwitch(
    translate("beGhost"),
    async () => (await get("ghost")).ghost,
    async (ghost) => (await post("ghost", { ghost })).ghost,
  );

export const challengeSwitch = () =>
  serverSwitch(
    translate("takeChallenges"),
    async () => (await get("takes-challenges")).takes,
    async (takes) => (await post("takes-challenges", { takes })).takes,
  );

/**
 * @param {string} label
 * @param {() => Promise<boolean>} read
 * @param {(isOn: boolean) => Promise<boolean>} write
 */
function serverSwitch(label, read, write) {
  const element = toggle(label, false, (isOn) => attempt(() => ask(write(isOn), !isOn)));
  const box = /** @type {HTMLInputElement} */ (element.querySelector("input"));

  /**
   * @param {Promise<boolean>} request
   * @param {boolean} before What the switch goes back to if the request fails.
   */
  async function ask(request, before) {
    try {
      box.checked = await request;
      box.disabled = false;
    } catch (error) {
      box.checked = before;
      throw error;
    }
  }

  box.disabled = true;
  attempt(() => ask(read(), false));
  return element;
}
