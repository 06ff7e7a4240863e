/** One side of a playback: a name, a score and a board. */

import { boardPicture } from "../../board/board.js";
import { replay } from "../../board/grid.js";
import { _ } from "../../i18n.js";
import { el, setText } from "../../ui/dom.js";
import { madeBy, scoreBy } from "./playback.js";

/** @import {Cells, Move} from "../../types/games.js" */

// A move is boxed for this long before it clears, as it was while it was dragged.
const BOXED_MS = 450;

/**
 * @param {string} name
 * @param {Cells | null} start With none, it has only its name and score.
 * @param {import("../../types/watch.js").Step[]} steps
 * @param {import("./playback.js").Playback} playback
 */
export function side(name, start, steps, playback) {
  const score = el("b", "tally");
  const board = boardPicture(_("Apples, 10 rows of 17"));
  const moves = steps.flatMap(({ move }) => (move ? [move] : []));

  /** @param {Move | null} better */
  function draw(better = null) {
    const { time, speed, isPlaying } = playback;
    setText(score, scoreBy(steps, time));
    if (!start) return;
    const made = madeBy(steps, time);
    const next = steps.at(made);
    const isNear = next && (!isPlaying || next.at - time <= BOXED_MS * speed);
    board.show(replay(start, moves.slice(0, made)));
    board.mark("box", isNear ? next.move : null);
    board.mark("green", better);
  }

  const heading = el("div", "name", el("bdi", {}, name), score);
  return { element: el("section", "side", heading, start && board.element), draw };
}
