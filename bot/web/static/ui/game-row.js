/** One of the player's own games in a list, with the way back into it. */

import { formatNumber, translate } from "../i18n.js";
import { link } from "./controls.js";
import { el } from "./dom.js";
import { stars } from "./scores.js";

/** @param {import("../types/games.js").GameCard} game */
export function gameRow({ id, title, date, stars: count, score, over, reviewable }) {
  const options = { id: `game-${id}`, look: "small" };
  const action =
    over && reviewable && score
      ? link(translate("review"), `/review/${id}`, options)
      : link(translate(over ? "result" : "continue"), `/game/${id}`, options);
  const detail = el("small", {}, stars(count), date && el("span", "day", date));
  const name = el("a", { class: "who", href: `#/game/${id}` }, el("b", {}, title), detail);
  return el("li", {}, name, el("b", "tally", formatNumber(score)), action);
}
