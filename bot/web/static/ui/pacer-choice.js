/** The choice of a pacer, for practice or a race. */

import { _, formatNumber } from "../i18n.js";
import { choice } from "./controls.js";
import { note } from "./layout.js";

const [NONE, USUAL] = [0, 1];
const NAMED = [80, 100, 120, 140];

/**
 * @param {number} chosen Any other target was set at the player's level.
 * @param {(choice: number) => unknown} onChange
 */
export function pacerChoice(chosen, onChange) {
  /** @type {[number, string][]} */
  const options = NAMED.map((target) => [target, formatNumber(target)]);
  options.unshift([USUAL, _("My level")]);
  options.push([NONE, _("No bot")]);
  const shown = options.some(([value]) => value === chosen) ? chosen : USUAL;
  return [
    note(`🤖 ${_("A pacer is a bot rival, named for its score on an average board.")}`),
    choice("pacer", _("Pacer"), options, shown, onChange),
  ];
}
