/**
 * The game as the server has it, and the changes that the player has made since.
 *
 * One request is on its way at a time, and it names the revision that it applies to.
 * Sending it again is harmless: the server refuses a revision that has been used.
 */

import { replay, sumOf, TARGET } from "../board/grid.js";
import { _ } from "../i18n.js";
import { serverNow } from "../server-clock.js";

/** @import {Game, Move} from "../types/games.js" */
/** @import {Answer} from "../types/socket.js" */

/**
 * @typedef {{do: "move", move: Move}
 *   | {do: "undo" | "restart" | "clock-on" | "clock-off" | "finish"}} Change
 *
 * @typedef {object} Made A change, and when the player made it.
 * @property {Change} change
 * @property {number} [elapsed] The ms since their own clock began, if the game has one.
 *
 * @typedef {Pick<Game, "revision" | "moves" | "closesAt">} Base What the first change applies to.
 * @typedef {{base: Base, changes: Made[]}} Waiting
 *
 * @typedef {object} Outcome What became of some waiting moves.
 * @property {number} saved
 * @property {number} dropped
 * @property {string} reason Why any change was dropped.
 */

export class PendingMoves {
  /** Each with the game's moves once it is made. @type {(Made & {after: Move[]})[]} */
  #queue = [];
  /** The request that awaits its answer. @type {{do: string} | null} */
  #sent = null;
  /** @type {Base} */
  #base;
  /** Late moves that were refused. The bot may yet record the outage that held them up. */
  #late = /** @type {Made[]} */ ([]);

  /**
   * @param {Game} game
   * @param {Waiting} [stored] What was waiting before a reload, or in another tab.
   */
  constructor(game, stored) {
    this.game = game;
    this.#base = stored?.base ?? game;
    for (const made of stored?.changes ?? []) this.#append(made);
  }

  /** @returns {Waiting} */
  get waiting() {
    const { revision, moves, closesAt } = this.#base;
    const changes = this.#queue.map(({ change, elapsed }) => ({ change, elapsed }));
    return { base: { revision, moves, closesAt }, changes };
  }

  get unsaved() {
    return this.#queue.length;
  }

  /** Neither an undo nor the move that it took back is one. */
  get unsavedMoves() {
    const { moves } = this;
    return this.#queue.filter(({ change }) => change.do === "move" && moves.includes(change.move))
      .length;
  }

  get revision() {
    return this.game.revision + this.unsaved;
  }

  get moves() {
    return this.#queue.at(-1)?.after ?? this.#base.moves;
  }

  get cells() {
    return replay(this.game.start, this.moves);
  }

  get savedCells() {
    return replay(this.game.start, this.game.moves);
  }

  get result() {
    return this.unsaved ? null : this.game.result;
  }

  /** Only the server can reopen a game that has ended. */
  get isOpen() {
    return !this.game.result && !this.#queue.some(({ change }) => change.do === "finish");
  }

  /** Moves on the player's own clock may count even if they arrive after its end. */
  get hasOwnClock() {
    const { rules, closesAt } = this.game;
    return closesAt !== null && (rules.timer === "per_player" || rules.timer === "optional");
  }

  /** @param {Change} change */
  add(change) {
    const { rules, closesAt } = this.game;
    const elapsed = Math.max(0, Math.floor(serverNow() - Number(closesAt) + rules.timeLimit));
    this.#append(this.hasOwnClock ? { change, elapsed } : { change });
  }

  /** The request to send now, if there is one. */
  takeNext() {
    if (!this.unsaved || this.#sent) return null;
    const held = [];
    for (const { change, elapsed } of this.#queue) {
      if (change.do !== "move" || elapsed === undefined) break;
      held.push([...change.move, elapsed]);
    }
    // Against a clock, a backlog goes in one message, and so does whatever is already late.
    const goTogether = this.hasOwnClock && held.length > (this.game.closed ? 0 : 1);
    const request = goTogether ? { do: "held", moves: held } : this.#queue[0].change;
    this.#sent = request;
    return { ...request, revision: this.#base.revision };
  }

  /** Whatever was on its way may have been lost with the connection. */
  sendAgain() {
    this.#sent = null;
  }

  /**
   * Take the server's state.
   * @param {Game} game
   * @param {Answer} [answer]
   * @returns {Outcome | null} Null if the same changes are still waiting.
   */
  reconcile(game, answer) {
    const [base, sent] = [this.#base, this.#sent];
    this.game = game;
    if (game.revision !== base.revision) this.#late = [];
    if (game.interrupted && !this.unsaved) {
      for (const made of this.#late.splice(0)) this.#append(made);
    }
    if (this.unsaved && game.revision !== base.revision) {
      this.#sent = null;
      return this.#takeOutSaved() ?? this.#keepLegalMoves();
    }
    this.#base = game;
    if (!sent || answer?.revision !== base.revision) return null;
    this.#sent = null;
    // It came late, so it goes again with its time.
    if (sent.do === "move" && game.closed && this.hasOwnClock) return null;
    const refused = this.#queue.splice(0);
    if (answer.code === "held_no_outage") this.#late = refused;
    return { saved: 0, dropped: countMoves(refused), reason: answer.problem ?? "" };
  }

  /** @param {Made} made */
  #append({ change, elapsed }) {
    // After an ending, an undo may take back only the Finish. The server knows which.
    const after =
      change.do === "undo" && !this.isOpen ? this.moves : movesAfter(this.moves, change, this.game);
    this.#queue.push({ change, elapsed, after });
  }

  /** Null unless the server's board is one that the waiting changes pass through. */
  #takeOutSaved() {
    const board = this.savedCells.join();
    const last = this.#queue.findIndex(
      ({ after }) => replay(this.game.start, after).join() === board,
    );
    if (last < 0) return null;
    this.#base = this.game;
    return { saved: countMoves(this.#queue.splice(0, last + 1)), dropped: 0, reason: "" };
  }

  /** The game has moved on elsewhere, so the waiting moves are played on the board as it is now. */
  #keepLegalMoves() {
    const { moves: standing, savedCells } = this;
    const isSameClock = this.#base.closesAt === this.game.closesAt;
    this.#base = this.game;
    let dropped = 0;
    for (const made of this.#queue.splice(0)) {
      if (made.change.do !== "move") continue;
      const { move } = made.change;
      // Nothing is lost with a move that was undone, or whose apples are cleared anyway.
      if (!standing.includes(move) || !sumOf(savedCells, move)) continue;
      if (isSameClock && sumOf(this.cells, move) === TARGET) this.#append(made);
      else dropped++;
    }
    return {
      saved: 0,
      dropped,
      reason: dropped ? _("The game had moved on in another tab or in Discord.") : "",
    };
  }
}

/** @param {Made[]} changes */
export const countMoves = (changes) => changes.filter(({ change }) => change.do === "move").length;

/**
 * @param {Move[]} moves
 * @param {Change} change
 * @param {Game} game
 */
function movesAfter(moves, change, { movesTakenOver }) {
  switch (change.do) {
    case "move":
      return [...moves, change.move];
    case "undo":
      return moves.slice(0, -1);
    case "finish":
      return moves;
    default:
      return moves.slice(0, movesTakenOver);
  }
}
