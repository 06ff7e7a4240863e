/** A sprint's ghosts: their scores at the player's own second, and the chart at the end. */

import { get } from "../api.js";
import { translate } from "../i18n.js";
import { account } from "../sign-in.js";

/** @import {Game} from "../types/games.js" */
/** @import {Paces} from "../types/ghosts.js" */
/** @import {Row} from "../types/scores.js" */

/** @param {Game} game */
export const hasGhosts = ({ rules }) => rules.timer === "per_player" && account.scope === "server";

/**
 * A sprint can be played without its ghosts, so a failure gives null.
 * @param {Game} game
 * @returns {Promise<Paces | null>}
 */
export const fetchPaces = ({ id }) => get(`games/${id}/paces`).catch(() => null);

/**
 * The player among the ghosts, as they stood after that many seconds.
 * @param {Paces["ghosts"]} ghosts
 * @param {number} second
 * @param {number} score
 * @returns {Row[]}
 */
export function ghostRows(ghosts, second, score) {
  if (!ghosts.length) return [];
  const rivals = ghosts.map(({ name, pace }) => ({ name, own: false, score: pace[second] }));
  const all = [{ name: translate("you"), own: true, score }, ...rivals];
  return all
    .map((each) => {
      const rank = 1 + all.filter((other) => other.score > each.score).length;
      return { ...each, rank, finished: false, detail: null };
    })
    .sort((a, b) => a.rank - b.rank);
}

/** @param {Paces} paces */
export async function paceChart({ own, ghosts }) {
  const { lineChart } = await import("../lazy/chart.js");
  const series = [{ name: translate("you"), pace: own }, ...ghosts].map(({ name, pace }) => ({
    label: name,
    points: pace.map((score, second) => /** @type {[number, number]} */ ([second, score])),
  }));
  const labels = { x: translate("seconds"), y: translate("score") };
  return lineChart(series, { ...labels, description: translate("paceChart") });
}
