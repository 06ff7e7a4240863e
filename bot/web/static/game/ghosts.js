/** Ghosts and pacers: their scores at the player's own second. */

import { get } from "../api.js";
import { _ } from "../i18n.js";
import { account } from "../sign-in.js";
import { pause } from "../timers.js";

/** @import {Game} from "../types/games.js" */
/** @import {Paces} from "../types/ghosts.js" */
/** @import {Row} from "../types/scores.js" */

const [FIRST_WAIT_MS, MOST_TRIES] = [250, 30];

/** @param {Game} game */
export const isTimedPractice = ({ rules, closesAt, secondTry }) =>
  rules.timer === "optional" && closesAt !== null && !secondTry;

/** @param {Game} game */
export const hasGhosts = (game) =>
  isTimedPractice(game) || (game.rules.timer === "per_player" && account.scope === "server");

/**
 * Gives the paces as they are now, and again while a pacer's is still being worked out.
 * A game can be played without them, so a failure only means another try.
 * @param {Game} game
 * @param {(paces: Paces) => unknown} show
 * @param {() => boolean} isWanted
 */
export async function followPaces({ id }, show, isWanted) {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const paces = await get(`games/${id}/paces`).catch(() => null);
    if (!isWanted()) return;
    if (paces) show(paces);
    if (paces?.ghosts.every(({ pace }) => pace.length)) return;
    await pause(tries * FIRST_WAIT_MS);
  }
}

/**
 * The player among the ghosts, as they stood after that many seconds.
 * @param {Paces["ghosts"]} ghosts
 * @param {number} second
 * @param {number} score
 * @returns {Row[]}
 */
export function ghostRows(ghosts, second, score) {
  const rivals = ghosts.map(({ name, pace }) => ({ name, own: false, score: pace[second] ?? 0 }));
  const all = [{ name: _("You"), own: true, score }, ...rivals];
  return all
    .map((each) => {
      const rank = 1 + all.filter((other) => other.score > each.score).length;
      return { ...each, rank, detail: null };
    })
    .sort((a, b) => a.rank - b.rank);
}
