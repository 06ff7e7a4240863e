/** Which buttons a game has, and the card at its end. */

import { button, byId, reveal, say, write } from "./dom.js";
import { scoreOf } from "./grid.js";

/** @import {Ledger} from "./ledger.js" */

/**
 * @param {Ledger} ledger
 * @param {boolean} online
 */
export function showTools({ game, moves, result, playable, unsaved }, online) {
  const practice = game.kind === "practice";
  reveal({ undo: practice, hint: practice, clock: practice, restart: practice });
  reveal({ "new-board": practice, finish: !result, "show-result": result });
  button("undo").disabled = !moves.length || (game.closed && !unsaved);
  button("hint").disabled = !playable || !online;
  button("restart").disabled = !moves.length && !result && game.closesAt === null;
  button("finish").disabled = !playable;
  button("clock").setAttribute("aria-pressed", String(practice && game.closesAt !== null));
}

/** @param {Ledger} ledger */
export function showResult({ game, cells, result }) {
  if (!result) return;
  const score = scoreOf(cells);
  write("ending", result.ending);
  write("final-score", score);
  write("verdict", result.verdict);
  write("rank", result.rank ?? "");
  byId("meter").style.setProperty("--share", `${(100 * score) / (game.par || 1)}%`);

  const practice = game.kind === "practice";
  const mustWait = !practice && !game.closed;
  if (mustWait) {
    const when = new Date(Number(game.closesAt));
    const time = when.toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" });
    const isDemo = document.body.dataset.mode === "demo";
    write("review-later", say(isDemo ? "reviewLaterInDemo" : "reviewLater", { time }));
  }
  reveal({ meter: game.par, again: practice });
  reveal({ "review-later": mustWait && score, "open-review": !mustWait && score });
}

/** @param {"hint" | "review" | null} question What the solver is working on. */
export function showBusy(question) {
  button("hint").setAttribute("aria-busy", String(question === "hint"));
  button("open-review").setAttribute("aria-busy", String(question === "review"));
  write("open-review", say(question === "review" ? "reviewing" : "review"));
}
