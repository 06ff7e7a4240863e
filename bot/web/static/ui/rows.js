/** The lines of a list of things to play, each with its way in. */

import { _, formatNumber } from "../i18n.js";
import { link } from "./controls.js";
import { el } from "./dom.js";
import { stars } from "./scores.js";

/** @import {GameCard} from "../types/games.js" */

/**
 * A line's name, over its details.
 * @param {string} name
 * @param {...import("./dom.js").Child} details
 */
export const rowName = (name, ...details) =>
  el("span", "who", el("b", {}, name), el("small", {}, ...details));

/** @param {boolean} waiting */
const playOrView = (waiting) => (waiting ? _("Play") : _("View"));

/** @param {import("../types/events.js").EventCard} event */
export function eventRow({ id, name, summary, waiting }) {
  const options = { id: `event-${id}`, look: "small", primary: waiting };
  return el("li", {}, rowName(name, summary), link(playOrView(waiting), `/event/${id}`, options));
}

/** @param {import("../types/challenges.js").ChallengeCard} challenge */
export function challengeRow({ id, who, summary, waiting, playing }) {
  const options = { id: `challenge-${id}`, look: "small", primary: waiting || playing };
  const label = playing ? _("Continue") : playOrView(waiting);
  return el("li", {}, rowName(who, summary), link(label, `/challenge/${id}`, options));
}

/** One of the player's own games. @param {GameCard} game */
export function gameRow(game) {
  const { id, title, date } = game;
  const detail = el("small", {}, stars(game.stars), date && el("span", "day", date));
  const name = el("a", { class: "who", href: `#/game/${id}` }, el("b", {}, title), detail);
  return el("li", {}, name, ...scoreAndWayIn(game));
}

/** @param {GameCard} game */
export function scoreAndWayIn({ id, score, over, reviewable }) {
  const options = { id: `game-${id}`, look: "small" };
  const wayIn = reviewable
    ? link(_("Review"), `/review/${id}`, options)
    : link(over ? _("Result") : _("Continue"), `/game/${id}`, options);
  return [el("b", "tally", formatNumber(score)), wayIn];
}
