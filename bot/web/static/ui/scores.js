/** Players, their scores, and a board's difficulty, as every screen shows them. */

import { _, formatNumber, ngettext } from "../i18n.js";
import { attempt } from "./controls.js";
import { explain } from "./dialogs.js";
import { el, setVariables } from "./dom.js";

/** @import {Difficulty} from "../types/games.js" */
/** @import {Row} from "../types/scores.js" */

const MOST_STARS = 5;
const MEDALS = 3;

/** A name's first character, on a colour that the name keeps. @param {string} name */
export function avatar(name) {
  const characters = [...name];
  const hue = characters.reduce((sum, each) => (sum * 31 + (each.codePointAt(0) ?? 0)) % 360, 0);
  const initial = characters[0]?.toUpperCase();
  const circle = el("span", { class: "avatar", "aria-hidden": true, "data-initial": initial });
  return setVariables(circle, { hue });
}

/** @param {Row} row */
function scoreRow({ name, own, rank, score, detail }) {
  const hasMedal = rank <= MEDALS && score > 0;
  return el(
    "li",
    own ? "score-row own" : "score-row",
    rank > 0 && el("span", hasMedal ? `place medal-${rank}` : "place", formatNumber(rank)),
    avatar(name),
    el("span", "who", el("bdi", {}, name), detail && el("small", {}, detail)),
    (rank > 0 || score > 0) && el("b", {}, formatNumber(score)),
  );
}

/**
 * @param {Row[]} rows
 * @param {number} [players] How many there are in all. Those without a row are counted.
 */
export function scoreList(rows, players = rows.length) {
  const count = players - rows.length;
  const rest = count > 0 && el("li", "more", ngettext("+{count} more", "+{count} more", count));
  return el("ol", "scores", ...rows.map(scoreRow), rest);
}

/** Where a card's list of scores goes. The keys can scroll it. @param {string} label */
export const standingsBox = (label) =>
  el("div", { id: "standings", tabindex: 0, role: "group", "aria-label": label });

/**
 * A score in large digits.
 * @param {number} score
 * @param {string} [id]
 */
export function finalScore(score, id) {
  // Translators: the unit beside a score that is shown in large digits.
  const unit = ngettext("apple", "apples", score);
  return el("p", "final", el("b", { id }, formatNumber(score)), el("span", {}, unit));
}

/** @param {number} count */
export function stars(count) {
  const label = ngettext("{count} of 5 stars", "{count} of 5 stars", count);
  const picture = { class: "stars", role: "img", "aria-label": label };
  return el("span", picture, el("b", {}, "★".repeat(count)), "★".repeat(MOST_STARS - count));
}

/** Stars and the best known score, which a press explains. @param {Difficulty} board */
export function difficultyButton({ stars: count, grade, bestKnown }) {
  return el(
    "button",
    { class: "difficulty", onclick: () => attempt(() => explain("stars", "best-known")) },
    stars(count),
    el("span", "grade", grade),
    bestKnown !== null && el("span", "best-known", _("Best known {score}", { score: bestKnown })),
  );
}
