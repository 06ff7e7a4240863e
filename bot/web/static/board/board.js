/** Drawing a board. CSS turns it where the space is upright; here, a row is always a row. */

import { _ } from "../i18n.js";
import { el, setText, setVariables } from "../ui/dom.js";
import * as effects from "./effects.js";
import { COLUMNS, indexOf, inside, letterOf, nameOf, ROWS, sumOf, TARGET, upTo } from "./grid.js";

/** @import {Cells, Move} from "../types/games.js" */
/** @import {Place} from "./grid.js" */

const DEAL_STEP_MS = 9;

export class Board {
  /** @type {Cells} */
  #cells = [];
  /** @type {Move | null} */
  #selected = null;
  #squares = upTo(ROWS).flatMap((row) => upTo(COLUMNS).map((column) => square([row, column])));
  #sum = el("b", "sum");
  #marks = {
    played: mark("played"),
    better: mark("better"),
    box: mark("box"),
    green: mark("green"),
    badge: mark("badge"),
  };
  #effects = el("div", { class: "effects", "aria-hidden": true });

  /**
   * @param {object} [options]
   * @param {boolean} [options.coordinates] A screen that names cells must show them.
   * @param {Move} [options.window] The part of the board to show.
   */
  constructor({ coordinates = false, window = [1, 1, ROWS, COLUMNS] } = {}) {
    this.window = window;
    const [top, left, bottom, right] = window;
    const [numbers, columns] = [upTo(bottom).slice(top - 1), upTo(right).slice(left - 1)];
    const rows = numbers.map((row) => {
      const squares = this.#squares.slice(indexOf([row, left]), indexOf([row, right]) + 1);
      return el("div", { class: "row", role: "row" }, ...squares.map(({ cell }) => cell));
    });
    const { badge, ...underApples } = this.#marks;
    badge.append(this.#sum);
    const grid = { class: "grid", role: "grid", "aria-label": _("Apples, 10 rows of 17") };
    this.grid = el("div", grid, ...rows);
    this.field = el(
      "div",
      "field",
      labels("letters", columns.map(letterOf)),
      labels("numbers", numbers.map(String)),
      ...[...Object.values(underApples), this.grid, badge, this.#effects],
    );
    setVariables(this.field, { "board-rows": numbers.length, "board-columns": columns.length });
    /** The board fills this, which takes whatever size its screen gives it. */
    this.element = el("div", coordinates ? "stage with-coordinates" : "stage", this.field);
  }

  /** Give it the focus and the ids that playing needs. A page can hold only one such board. */
  makePlayable() {
    Object.assign(this.grid, { id: "board", tabIndex: 0 });
    this.grid.setAttribute("aria-multiselectable", "true");
    for (const { cell, place } of this.#squares) cell.id = nameOf(place);
  }

  get isTransposed() {
    return getComputedStyle(this.grid).flexDirection === "row";
  }

  /** @param {Move} move */
  sumIn(move) {
    return sumOf(this.#cells, move);
  }

  /** @param {Cells} cells */
  show(cells) {
    const before = this.#cells;
    this.#cells = cells;
    const picked = [];
    for (const [index, { cell, apple, place }] of this.#squares.entries()) {
      const digit = cells[index];
      if (digit === before[index]) continue;
      apple.textContent = digit ? String(digit) : "";
      const name = nameOf(place);
      const label = digit ? _("{digit}, {name}", { digit, name }) : _("empty, {name}", { name });
      cell.setAttribute("aria-label", label);
      if (digit) effects.grow(apple, before.length ? 0 : (place[0] + place[1]) * DEAL_STEP_MS);
      else if (before[index]) picked.push({ cell, digit: before[index] });
    }
    // More than one move's worth, or a new apple, is a jump to another position.
    const isJump = picked.length > TARGET || cells.some((digit, at) => digit && !before[at]);
    if (picked.length && !isJump) effects.pick(this.#effects, picked);
    if (this.#selected) this.select(this.#selected);
  }

  /**
   * Give a class to these cells, and take it from the rest.
   * @param {string} className
   * @param {number[]} indices
   */
  flag(className, indices) {
    const flagged = new Set(indices);
    for (const [index, { cell }] of this.#squares.entries()) {
      cell.classList.toggle(className, flagged.has(index));
    }
  }

  /**
   * @param {"played" | "better" | "box" | "green" | "badge"} name
   * @param {Move | null} move
   */
  mark(name, move) {
    const element = this.#marks[name];
    element.hidden = !move;
    if (name === "better") this.flag("better", move ? inside(move) : []);
    if (!move) return;
    const [top, left, bottom, right] = move;
    const [rows, columns] = [bottom - top + 1, right - left + 1];
    setVariables(element, {
      row: top - this.window[0],
      column: left - this.window[1],
      rows,
      columns,
    });
  }

  /** Light up the apples inside, and show their sum. @param {Move | null} move */
  select(move) {
    const selected = new Set(move ? inside(move) : []);
    // Only the cells of the last box and of this one can change.
    for (const index of [...(this.#selected ? inside(this.#selected) : []), ...selected]) {
      this.#squares[index].cell.setAttribute("aria-selected", String(selected.has(index)));
    }
    this.#selected = move;
    const sum = move ? this.sumIn(move) : 0;
    this.field.classList.toggle("ten", sum === TARGET);
    this.field.classList.toggle("over", sum > TARGET);
    this.mark("box", move);
    this.mark("badge", sum ? move : null);
    setText(this.#sum, sum);
  }

  /** @param {Move} move */
  reject(move) {
    for (const index of inside(move)) effects.shake(this.#squares[index].apple);
  }

  /** @param {Place} place */
  moveCursor(place) {
    this.flag("cursor", [indexOf(place)]);
    this.grid.setAttribute("aria-activedescendant", nameOf(place));
  }

  /**
   * How many cells a pointer is from the board's first row and first column, with fractions.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  locate(event) {
    const { left, top, width, height } = this.field.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    const [down, across] = this.isTransposed ? [x, y] : [y, x];
    const [r1, c1, r2, c2] = this.window;
    return [r1 - 1 + down * (r2 - r1 + 1), c1 - 1 + across * (c2 - c1 + 1)];
  }
}

/**
 * A board that is only looked at.
 * @param {string} description
 * @param {Move} [window]
 */
export function boardPicture(description, window) {
  const board = new Board({ window });
  board.field.setAttribute("aria-hidden", "true");
  board.element.setAttribute("role", "img");
  board.element.setAttribute("aria-label", description);
  return board;
}

/** @param {Place} place */
function square(place) {
  const apple = el("div", "apple");
  const cell = el("div", { class: "cell", role: "gridcell" }, apple);
  return { cell, apple, place };
}

/** @param {string} look */
const mark = (look) => el("div", { class: `mark ${look}`, hidden: true, "aria-hidden": true });

/**
 * @param {string} look
 * @param {string[]} names
 */
function labels(look, names) {
  const spans = names.map((name) => el("span", {}, name));
  return el("div", { class: `labels ${look}`, "aria-hidden": true }, ...spans);
}
