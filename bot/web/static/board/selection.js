/** Three ways to choose a rectangle: drag it, tap two corners, or use the keys. */

import { _ } from "../i18n.js";
import { byId } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { between, nameOf, TARGET } from "./grid.js";

/** @import {Move} from "../types/games.js" */
/** @import {Board} from "./board.js" */
/** @import {Place} from "./grid.js" */
/** @typedef {[number, number]} Point */

// A drag must reach this far into a cell to take it, so it can start in the gap between apples.
const REACH = 0.2;
// Short of its middle, the drag may only have overshot.
const MIDDLE = 0.5;
// A press that strays less than this many cells is a tap.
const TAP_SLACK = 0.35;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Selection {
  #enabled = false;
  /** @type {{pointer: number, from: Point, dragging: boolean} | null} */
  #press = null;
  /** @type {Place | null} */
  #corner = null;
  /** @type {Place} */
  #cursor;
  #board;
  #onChosen;

  /**
   * @param {Board} board
   * @param {(move: Move) => void} onChosen
   */
  constructor(board, onChosen) {
    this.#board = board;
    this.#onChosen = onChosen;
    this.#cursor = [board.window[0], board.window[1]];
    const { element, grid } = board;
    // A box may begin anywhere around the board. The next board takes this handler's place.
    byId("screen").onpointerdown = (event) => this.#onPointerDown(event);
    element.onpointermove = (event) => this.#onPointerMove(event);
    element.onpointerup = (event) => this.#onPointerUp(event);
    element.onpointercancel = () => this.#clear();
    element.oncontextmenu = () => !this.#press;
    grid.onkeydown = (event) => this.#onKeyDown(event);
    // Safari on a phone still zooms and magnifies, whatever `touch-action` says.
    grid.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    board.makePlayable();
    board.moveCursor(this.#cursor);
  }

  /** @param {boolean} playable */
  enable(playable) {
    if (this.#enabled && !playable) this.#clear();
    this.#enabled = playable;
    this.#board.field.classList.toggle("playable", playable);
  }

  #clear() {
    this.#press = this.#corner = null;
    this.#board.select(null);
  }

  /** @param {Move | null} move */
  #choose(move) {
    this.#clear();
    if (move) this.#onChosen(move);
  }

  /** @param {Place} place */
  #markCorner(place) {
    const corner = this.#corner;
    this.#cursor = place;
    this.#board.moveCursor(place);
    if (corner)
      return this.#choose(nameOf(corner) === nameOf(place) ? null : between(corner, place));
    this.#corner = place;
    this.#board.select(between(place, place));
    announce(_("Corner at {name}. Choose the opposite one.", { name: nameOf(place) }));
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    if (!this.#enabled || this.#press || event.button !== 0) return;
    const isOnControl = /** @type {Element} */ (event.target).closest("a, button");
    if (isOnControl || !this.#board.element.isConnected) return;
    this.#board.element.setPointerCapture(event.pointerId);
    this.#press = { pointer: event.pointerId, from: this.#board.locate(event), dragging: false };
    this.#onPointerMove(event);
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    const press = this.#press;
    if (press ? press.pointer !== event.pointerId : !this.#corner) return;
    const to = this.#board.locate(event);
    if (press && Math.hypot(to[0] - press.from[0], to[1] - press.from[1]) > TAP_SLACK) {
      press.dragging = true;
      this.#corner = null;
    }
    const place = placeAt(to, this.#board.window);
    if (press?.dragging) this.#board.select(draggedOver(press.from, to, this.#board));
    else if (place) this.#board.select(between(this.#corner ?? place, place));
  }

  /** @param {PointerEvent} event */
  #onPointerUp(event) {
    if (this.#press?.pointer !== event.pointerId) return;
    this.#onPointerMove(event);
    const { from, dragging } = this.#press;
    const tapped = placeAt(from, this.#board.window);
    this.#press = null;
    this.#board.grid.focus({ preventScroll: true });
    if (dragging) this.#choose(draggedOver(from, this.#board.locate(event), this.#board));
    else if (tapped) this.#markCorner(tapped);
    else this.#clear();
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (event.key === "Escape") return this.#clear();
    if (!this.#enabled || event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#step(arrow);
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (!event.repeat) this.#markCorner(this.#cursor);
    event.preventDefault();
  }

  /** @param {Point} onScreen */
  #step([down, across]) {
    const [rows, columns] = this.#board.isTransposed ? [across, down] : [down, across];
    const [row, column] = this.#cursor;
    this.#cursor =
      placeAt([row - 1 + rows, column - 1 + columns], this.#board.window) ?? this.#cursor;
    this.#board.moveCursor(this.#cursor);
    if (!this.#corner) return;
    const move = between(this.#corner, this.#cursor);
    this.#board.select(move);
    announce(_("Sum {sum}", { sum: this.#board.sumIn(move) }));
  }
}

/**
 * @param {Point} point
 * @param {Move} window
 * @returns {Place | null}
 */
function placeAt([row, column], [top, left, bottom, right]) {
  const isOnBoard = row >= top - 1 && row < bottom && column >= left - 1 && column < right;
  return isOnBoard ? [Math.floor(row) + 1, Math.floor(column) + 1] : null;
}

/**
 * A swipe means every apple that it touches, and a loose box only those whose middles it holds.
 * Where the two differ, the reading that makes ten is the one that was meant.
 * @param {Point} from
 * @param {Point} to
 * @param {Board} board
 * @returns {Move | null}
 */
function draggedOver(from, to, board) {
  const [r1, c1, r2, c2] = board.window;
  const readings = spans(from[0], to[0], r1, r2).flatMap(([top, bottom]) =>
    spans(from[1], to[1], c1, c2).map(
      ([left, right]) => /** @type {Move} */ ([top, left, bottom, right]),
    ),
  );
  return readings.find((move) => board.sumIn(move) === TARGET) ?? readings[0] ?? null;
}

/**
 * The first and last cell that a drag may mean along one axis, the widest reading first.
 * @param {number} from
 * @param {number} to
 * @param {number} least
 * @param {number} most
 */
function spans(from, to, least, most) {
  const firsts = [REACH, MIDDLE].map((reach) => Math.floor(Math.min(from, to) + reach));
  const lasts = [REACH, MIDDLE].map((reach) => Math.floor(Math.max(from, to) - reach));
  if (firsts[0] > lasts[0]) firsts[0] = lasts[0] = Math.floor((from + to) / 2);
  return firsts
    .flatMap((first) => lasts.map((last) => [Math.max(first + 1, least), Math.min(last + 1, most)]))
    .filter(([first, last]) => first <= last);
}
