/** The buttons under the board. A game's rules say which it has. */

import { dealAfter } from "../actions.js";
import { _ } from "../i18n.js";
import { button } from "../ui/controls.js";
import { askToConfirm } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { chooseNewBoard } from "../ui/practice-options.js";

/** @import {Change} from "./pending-moves.js" */
/** @import {IconName} from "../ui/icons.js" */
/** @import {GameSession} from "./game-session.js" */
/** @import {PendingMoves} from "./pending-moves.js" */

export class Tools {
  #session;
  #buttons;

  /**
   * @param {GameSession} session
   * @param {{hint(): unknown, showResult(): void, focus(): void}} view
   */
  constructor(session, view) {
    this.#session = session;
    /**
     * Focus goes back to the game afterwards, so that the next Space marks a corner.
     * @param {string} id
     * @param {IconName} name
     * @param {string} label
     * @param {() => unknown} action
     */
    const tool = (id, name, label, action) =>
      button(label, () => Promise.resolve(action()).finally(view.focus), {
        id,
        icon: name,
        look: "tool",
      });
    this.#buttons = {
      undo: tool("undo", "undo", _("Undo"), () => session.change({ do: "undo" })),
      hint: tool("hint", "hint", _("Hint"), view.hint),
      clock: tool("clock", "timer", _("120 s"), () =>
        this.#restart(session.pending?.game.closesAt ? "clock-off" : "clock-on"),
      ),
      restart: tool("restart", "restart", _("Restart"), () => this.#restart("restart")),
      newBoard: tool("new-board", "plus", _("New board"), () => this.#newBoard()),
      finish: tool("finish", "flag", _("Finish"), () => this.#finish()),
      result: tool("show-result", "trophy", _("Result"), view.showResult),
    };
    this.#buttons.newBoard.setAttribute("aria-keyshortcuts", "N");
    this.#buttons.newBoard.title = `${_("New board")} (N)`;
    this.element = el("div", "tools", ...Object.values(this.#buttons));
  }

  /**
   * @param {PendingMoves} pending
   * @param {boolean} playable
   */
  show({ game, moves, result, unsaved, isOpen }, playable) {
    const { undo, hint, clock, restart, newBoard, finish } = this.#buttons;
    const { rules } = game;
    const hasMoved = moves.length > game.movesTakenOver;
    undo.hidden = restart.hidden = !rules.undo;
    hint.hidden = !rules.hints;
    clock.hidden = rules.timer !== "optional" || Boolean(game.secondTry);
    newBoard.hidden = rules.ranked;
    finish.hidden = Boolean(result);
    this.#buttons.result.hidden = !result;

    undo.disabled = game.closed || (isOpen ? !playable || !hasMoved : unsaved > 0);
    hint.disabled = !playable || !this.#session.online;
    restart.disabled = !hasMoved && !result && game.closesAt === null;
    finish.disabled = !playable;
    clock.setAttribute("aria-pressed", String(game.closesAt !== null));
  }

  /** Only a game that is still in play is worth a question. */
  #newBoard() {
    const { game, result } = this.#session.pending ?? {};
    if (game && result) return dealAfter(game);
    const list = _("Past games");
    return chooseNewBoard(_("A game in which you have moved is kept, under {list}.", { list }));
  }

  /** @param {Exclude<Change["do"], "move">} how */
  async #restart(how) {
    const { moves, result } = this.#session.pending ?? {};
    // A game that has ended is kept, so there is nothing to lose.
    if (moves?.length && !result) {
      const question = _("Start this board again?");
      const detail = _("Your moves will be taken back.");
      if (!(await askToConfirm(question, detail, _("Restart"), _("Cancel")))) return;
    }
    this.#session.change({ do: how });
  }

  async #finish() {
    const detail = this.#session.pending?.game.rules.ranked
      ? _("You have one attempt at this board. Your score stands as it is.")
      : _("Your score stands as it is.");
    const isAgreed = await askToConfirm(_("Finish now?"), detail, _("Finish"), _("Keep playing"));
    if (isAgreed) this.#session.change({ do: "finish" });
  }
}
