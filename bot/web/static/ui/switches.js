/** The player's choices that the server holds. */

import { request } from "../api.js";
import { _ } from "../i18n.js";
import { attempt, toggle } from "./controls.js";

export const ghostSwitch = () => serverSwitch(_("Let others race my ghost"), "ghost", "ghost");

export const challengeSwitch = () =>
  serverSwitch(_("Let others challenge me"), "takes-challenges", "takes");

/**
 * It is disabled until the server has said how it stands.
 * @template {keyof Gets & keyof Posts} Route
 * @param {string} label
 * @param {Route} route
 * @param {keyof Gets[Route]} field
 */
function serverSwitch(label, route, field) {
  const element = toggle(label, false, (isOn) => request(route, { [field]: isOn }));
  const box = /** @type {HTMLInputElement} */ (element.control);
  box.disabled = true;
  attempt(async () => {
    box.checked = (await request(route))[field];
    box.disabled = false;
  });
  return element;
}
