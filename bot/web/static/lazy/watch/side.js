/**
 * One side of a playback: a name, a score and a board that is only looked at. The board that is
 * played on has an id for every cell, so a page cannot hold two of those.
 */

import { pick } from "../../board/effects.js";
import { COLUMNS, inside, ROWS, replay, upTo } from "../../board/grid.js";
import { translate } from "../../i18n.js";
import { el, setText, setVariables } from "../../ui/dom.js";
import { madeBy, scoreBy } from "./playback.js";

/** @import {Cells, Move} from "../../types/games.js" */
/** @import {Step} from "../../types/watch.js" */
/** @import {Playback} from "./playback.js" */

// A move is boxed for this long before it clears, as it was while it was dragged.
const BOXED_MS = 450;

export class Side {
  #score = el("b", "tally");
  #apples = upTo(ROWS * COLUMNS).map(() => el("div", "apple"));
  #cells = this.#apples.map((apple) => el("div", "cell", apple));
  #next = el("div", "mark");
  #better = el("div", "mark green");
  #effects = el("div", "effects");
  #made = -1;
  #start;
  #steps;

  /**
   * @param {string} name
   * @param {Cells | null} start With none, it has only its name and score.
   * @param {Step[]} steps
   */
  constructor(name, start, steps) {
    this.#start = start;
    this.#steps = steps;
    const rows = upTo(ROWS).map((row) =>
      el("div", "row", ...this.#cells.slice((row - 1) * COLUMNS, row * COLUMNS)),
    );
    const grid = el("div", "grid", ...rows);
    const field = el("div", "field", this.#next, this.#better, grid, this.#effects);
    setVariables(field, { "board-rows": ROWS, "board-columns": COLUMNS });
    const picture = { class: "stage", role: "img", "aria-label": translate("board") };
    const heading = el("div", "name", el("bdi", {}, name), this.#score);
    this.element = el("section", "side", heading, start && el("div", picture, field));
  }

  /**
   * @param {Playback} playback
   * @param {Move | null} [better]
   */
  draw({ time, speed, isPlaying }, better = null) {
    const made = madeBy(this.#steps, time);
    setText(this.#score, scoreBy(this.#steps, time));
    if (!this.#start) return;
    const next = this.#steps.at(made);
    const isNear = next && (!isPlaying || next.at - time <= BOXED_MS * speed);
    box(this.#next, isNear ? next.move : null);
    box(this.#better, better);
    if (made === this.#made) return;

    const moves = this.#steps.slice(0, made).flatMap(({ move }) => (move ? [move] : []));
    if (made && made === this.#made + 1) this.#hop(moves[made - 1]);
    for (const [index, digit] of replay(this.#start, moves).entries()) {
      setText(this.#apples[index], digit || "");
    }
    this.#made = made;
  }

  /** @param {Move} move */
  #hop(move) {
    const picked = inside(move).map((index) => ({
      cell: this.#cells[index],
      digit: Number(this.#apples[index].textContent),
    }));
    pick(
      this.#effects,
      picked.filter(({ digit }) => digit),
    );
  }
}

/**
 * @param {HTMLElement} mark
 * @param {Move | null} move
 */
function box(mark, move) {
  mark.hidden = !move;
  if (!move) return;
  const [top, left, bottom, right] = move;
  const [rows, columns] = [bottom - top + 1, right - left + 1];
  setVariables(mark, { row: top - 1, column: left - 1, rows, columns });
}
