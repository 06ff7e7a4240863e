/** Above the board: the way out, the game's name and difficulty, the clock and the score. */

import { bump } from "../board/effects.js";
import { _, formatDuration } from "../i18n.js";
import { cameFrom, setTitle } from "../router.js";
import { accountButton } from "../ui/account.js";
import { link } from "../ui/controls.js";
import { el, fill, redraw, setText, setVariables } from "../ui/dom.js";
import { difficultyButton } from "../ui/scores.js";

/** @import {Difficulty} from "../types/games.js" */

export const URGENT_SECONDS = 10;

export class Hud {
  #title = el("h1");
  #difficulty = el("div");
  #timer = el("div", { id: "timer", role: "timer", "aria-label": _("Time left") });
  #timeBar = el("div", { id: "time-bar" });
  #score = el("b", { id: "score" }, "0");
  #scoreBox = el(
    "p",
    { id: "score-box", hidden: true },
    el("span", "visually-hidden", _("Score")),
    this.#score,
  );

  /** @param {string} [backTo] The path of the screen above this one, if that is not home. */
  constructor(backTo) {
    const above = cameFrom() === "games" ? "/games" : backTo;
    const exit = above
      ? link(_("Back"), above, { icon: "back", look: "icon-only" })
      : link(_("Home"), "/", { icon: "home", look: "icon-only" });
    const identity = el("div", "identity", this.#title, this.#difficulty);
    const figures = el("div", "figures", this.#timer, this.#scoreBox);
    this.element = el("div", "hud", exit, identity, figures, accountButton(), this.#timeBar);
    this.showTime(null);
  }

  /**
   * @param {string} title
   * @param {Difficulty} [board]
   */
  showTitle(title, board) {
    setTitle(title);
    setText(this.#title, title);
    redraw(this.#difficulty, [board?.stars, board?.bestKnown], () => [
      board && difficultyButton(board),
    ]);
  }

  /** @param {number} score */
  showScore(score) {
    if (score > Number(this.#score.textContent)) bump(this.#score);
    setText(this.#score, score);
    this.#scoreBox.hidden = false;
  }

  /** @param {{left: number, whole: number} | null} time In ms. */
  showTime(time) {
    this.#timer.hidden = this.#timeBar.hidden = !time;
    if (!time) return;
    const seconds = Math.ceil(time.left / 1000);
    setText(this.#timer, formatDuration(seconds));
    setVariables(this.#timeBar, { share: `${(100 * time.left) / time.whole}%` });
    this.element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  }
}

/**
 * A whole screen about one board, which it does not show.
 * @param {HTMLElement} root
 * @param {Difficulty & {title: string}} board
 * @param {HTMLElement} content
 * @param {string} [backTo]
 */
export function showSheet(root, board, content, backTo) {
  const hud = new Hud(backTo);
  hud.showTitle(board.title, board);
  fill(root, el("div", "sheet", hud.element, content));
}
