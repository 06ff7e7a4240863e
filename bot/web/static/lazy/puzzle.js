/** `#/puzzle`: one puzzle after another. A move shows at once, and the server then judges it. */

import { post } from "../api.js";
import { inside, replay, scoreOf } from "../board/grid.js";
import { translate } from "../i18n.js";
import * as sound from "../sound.js";
import { attempt, button } from "../ui/controls.js";
import { PositionView, styled, unhurried } from "./position-view.js";

/** @import {Visit} from "../router.js" */
/** @import {Move} from "../types/games.js" */
/** @import {Answer, Puzzle, Verdict} from "../types/puzzles.js" */

/** @param {Visit} visit */
export async function open(visit) {
  const [puzzle] = await Promise.all([post("puzzles/next"), styled]);
  if (!visit.signal.aborted) new Solving(visit, puzzle).resume();
}

class Solving {
  /** @type {Move[]} */
  #moves = [];
  /** How many of the moves the server has found right. */
  #right = 0;
  #isJudging = false;
  #isAnswerShown = false;
  #visit;
  #puzzle;
  #view;

  /**
   * @param {Visit} visit
   * @param {Puzzle} puzzle
   */
  constructor(visit, puzzle) {
    this.#visit = visit;
    this.#puzzle = puzzle;
    this.#view = new PositionView(visit.root, puzzle.title, puzzle, (move) => this.#play(move));
  }

  /** Go on from the last move that was right. */
  resume() {
    this.#moves.length = this.#right;
    this.#view.say(this.#puzzle.task);
    this.#view.offer(unhurried(this.#answerButton()));
    this.#view.play(this.#after(this.#moves));
  }

  /** The cells after these moves, whose score it also shows. @param {Move[]} moves */
  #after(moves) {
    const cells = replay(this.#puzzle.cells, moves);
    this.#view.hud.showScore(scoreOf(cells) - scoreOf(this.#puzzle.cells));
    return cells;
  }

  /** @param {Move} move */
  #play(move) {
    const before = replay(this.#puzzle.cells, this.#moves);
    sound.cleared(inside(move).filter((index) => before[index]).length);
    this.#moves.push(move);
    this.#view.play(this.#after(this.#moves));
    if (!this.#isJudging) attempt(() => this.#judge());
  }

  /** Moves that are made meanwhile go in the next request. One that fails is taken back. */
  async #judge() {
    this.#isJudging = true;
    try {
      while (this.#right < this.#moves.length) {
        const moves = this.#moves.flat().join(" ");
        const verdict = await post(`puzzles/${this.#puzzle.id}/moves`, { moves });
        if (this.#isAnswerShown || this.#visit.signal.aborted) return;
        this.#right = verdict.right;
        if (verdict.state === "solved") return this.#showSolved(verdict);
        if (verdict.state === "wrong") return this.#showWrong(verdict);
      }
    } catch (error) {
      if (!this.#isAnswerShown) this.resume();
      throw error;
    } finally {
      this.#isJudging = false;
    }
  }

  /** @param {Verdict} verdict */
  #showSolved({ text }) {
    sound.ended();
    this.#view.show(this.#after(this.#moves));
    this.#view.say(text);
    this.#view.offer(this.#nextButton(true));
  }

  /** The apples come back, so that the reason can name them. @param {Verdict} verdict */
  #showWrong({ right, text, stranded }) {
    sound.wrong();
    const cells = this.#after(this.#moves.slice(0, right));
    this.#view.show(cells, { worse: this.#moves[right], stranded });
    this.#view.say(text);
    const again = button(translate("tryAgain"), () => this.resume(), { primary: true });
    this.#view.offer(again, this.#answerButton());
  }

  /** @param {Answer} answer */
  #showAnswer({ line, captions }, played = 0) {
    this.#isAnswerShown = true;
    this.#view.show(this.#after(line.slice(0, played)), { better: line[played] });
    this.#view.say(captions[played]);
    /** @param {number} steps */
    const go = (steps) => () => this.#showAnswer({ line, captions }, played + steps);
    const back = button(translate("previous"), go(-1), { icon: "back", look: "icon-only" });
    const on = button(translate("next"), go(1), { icon: "next", look: "icon-only", primary: true });
    const isAtEnd = played === line.length;
    back.disabled = played === 0;
    on.disabled = isAtEnd;
    on.classList.toggle("primary", !isAtEnd);
    this.#view.offer(back, on, this.#nextButton(isAtEnd));
  }

  #answerButton() {
    return button(translate("seeAnswer"), async () =>
      this.#showAnswer(await post(`puzzles/${this.#puzzle.id}/answer`)),
    );
  }

  /** @param {boolean} primary */
  #nextButton(primary) {
    return button(translate("nextPuzzle"), () => open(this.#visit), { primary });
  }
}
