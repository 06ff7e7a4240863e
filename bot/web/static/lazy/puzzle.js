/** `#/puzzle`: one puzzle after another. A move shows at once, and the server then judges it. */

import { post } from "../api.js";
import { inside, replay, scoreOf } from "../board/grid.js";
import { _ } from "../i18n.js";
import * as sound from "../sound.js";
import { attempt, button, retryButton } from "../ui/controls.js";
import { PositionView, unhurried } from "./position-view.js";

/** @import {Move} from "../types/games.js" */
/** @import {Answer, Verdict} from "../types/puzzles.js" */

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const puzzle = await post("puzzles/next");
  if (visit.signal.aborted) return;
  const view = new PositionView(visit.root, puzzle);
  /** @type {Move[]} */
  const moves = [];
  /** How many of the moves the server has found right. */
  let right = 0;
  let isJudging = false;
  let isAnswerShown = false;

  const giveUp = async () => showAnswer(await post(`puzzles/${puzzle.id}/answer`), 0);
  const answerButton = () => button(_("See the answer"), giveUp);
  /** @param {boolean} primary */
  const nextButton = (primary) => button(_("Next puzzle"), () => open(visit), { primary });
  resume();

  /** Go on from the last move that was right. */
  function resume() {
    if (isAnswerShown) return;
    moves.length = right;
    view.say(puzzle.task, unhurried(answerButton()));
    view.play(after(moves), play);
  }

  /** The cells after these moves, whose score it also shows. @param {Move[]} line */
  function after(line) {
    const cells = replay(puzzle.cells, line);
    view.hud.showScore(scoreOf(cells) - scoreOf(puzzle.cells));
    return cells;
  }

  /** One that the server could not judge is taken back. @param {Move} move */
  async function play(move) {
    const before = replay(puzzle.cells, moves);
    sound.cleared(inside(move).filter((index) => before[index]).length);
    moves.push(move);
    view.play(after(moves), play);
    if (isJudging) return;
    isJudging = true;
    await attempt(judge, resume).finally(() => (isJudging = false));
  }

  /** Moves that are made meanwhile go in the next request. */
  async function judge() {
    while (right < moves.length) {
      const verdict = await post(`puzzles/${puzzle.id}/moves`, { moves: moves.flat().join(" ") });
      if (isAnswerShown || visit.signal.aborted) return;
      right = verdict.right;
      if (verdict.state === "solved") return showSolved(verdict);
      if (verdict.state === "wrong") return showWrong(verdict);
    }
  }

  /** @param {Verdict} verdict */
  function showSolved({ text }) {
    sound.ended();
    view.show(after(moves));
    view.say(text, nextButton(true));
  }

  /** The apples come back, so that the reason can name them. @param {Verdict} verdict */
  function showWrong({ text, stranded }) {
    sound.wrong();
    view.show(after(moves.slice(0, right)), { worse: moves[right], stranded });
    view.say(text, retryButton(resume), answerButton());
  }

  /**
   * @param {Answer} answer
   * @param {number} played
   */
  function showAnswer(answer, played) {
    isAnswerShown = true;
    const { line, captions } = answer;
    /** @type {(icon: "back" | "next", label: string, to: number) => HTMLElement} */
    const arrow = (icon, label, to) => {
      const disabled = to < 0 || to > line.length;
      const options = { icon, look: "icon-only", disabled, primary: to > played && !disabled };
      return button(label, () => showAnswer(answer, to), options);
    };
    const back = arrow("back", _("Previous"), played - 1);
    const on = arrow("next", _("Next"), played + 1);
    view.show(after(line.slice(0, played)), { better: line[played] });
    view.say(captions[played], back, on, nextButton(played === line.length));
  }
}
