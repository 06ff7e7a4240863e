/** A whole screen for one small position: a heading, the board, a caption and some buttons. */

import { Board } from "../board/board.js";
import { indexOf, TARGET } from "../board/grid.js";
import { Selection } from "../board/selection.js";
import { Hud } from "../game/hud.js";
import * as sound from "../sound.js";
import { el, fill, setText } from "../ui/dom.js";

/** @import {Cells, Move} from "../types/games.js" */
/** @import {Place} from "../board/grid.js" */

const DOUBLE_TAP_MS = 500;

/**
 * For a button that stands where another just did: a press meant for that one is ignored.
 * @param {HTMLElement} button
 */
export function unhurried(button) {
  button.inert = true;
  setTimeout(() => {
    button.inert = false;
    if (button.matches(".primary")) button.focus();
  }, DOUBLE_TAP_MS);
  return button;
}

export class PositionView {
  hud = new Hud("/training");
  #caption = el("p", { id: "caption", "aria-live": "polite" });
  #buttons = el("div", "position-buttons");
  /** @type {(move: Move) => unknown} */
  #onMove = () => {};
  #board;
  #selection;

  /**
   * @param {HTMLElement} root
   * @param {{title: string, window: Move}} position
   */
  constructor(root, { title, window }) {
    const board = new Board({ coordinates: true, window });
    this.#board = board;
    this.#selection = new Selection(board, (move) => {
      const sum = board.sumIn(move);
      if (sum === TARGET) return this.#onMove(move);
      board.reject(move);
      if (sum) sound.wrong();
    });
    this.hud.showTitle(title);
    const footer = el("div", "footer", this.#caption, this.#buttons);
    fill(root, el("div", "play position", this.hud.element, board.element, footer));
  }

  /**
   * Show these cells, and take moves on them.
   * @param {Cells} cells
   * @param {(move: Move) => unknown} onMove Called only with a rectangle that adds up to 10.
   * @param {{played?: Move}} [marks]
   */
  play(cells, onMove, marks) {
    this.show(cells, marks);
    this.#onMove = onMove;
    this.#selection.enable(true);
    this.#board.grid.focus({ preventScroll: true });
  }

  /**
   * Show these cells, and take no moves.
   * @param {Cells} cells
   * @param {{better?: Move, worse?: Move, played?: Move, stranded?: Place[]}} [marks]
   */
  show(cells, { better, worse, played, stranded = [] } = {}) {
    this.#selection.enable(false);
    this.#board.show(cells);
    this.#board.mark("better", better ?? null);
    this.#board.mark("played", played ?? null);
    this.#board.mark("box", worse ?? null);
    this.#board.flag("stranded", stranded.map(indexOf));
  }

  /**
   * @param {string} words
   * @param {...HTMLElement} buttons The primary one, if there is one, takes the focus.
   */
  say(words, ...buttons) {
    setText(this.#caption, words);
    fill(this.#buttons, ...buttons);
    buttons.find((each) => each.matches(".primary"))?.focus();
  }
}
