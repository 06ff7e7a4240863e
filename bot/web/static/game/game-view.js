/** A board in play, with everything around it, and its result once it ends. */

import { askCoach } from "../api.js";
import { Board } from "../board/board.js";
import { nameOf, scoreOf, TARGET } from "../board/grid.js";
import { Selection } from "../board/selection.js";
import { _, ngettext, sentences } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { serverNow } from "../server-clock.js";
import * as sound from "../sound.js";
import { el, setText } from "../ui/dom.js";
import { example, rule } from "../ui/example.js";
import { announce } from "../ui/notices.js";
import { followPaces, ghostRows, hasGhosts, isTimedPractice } from "./ghosts.js";
import { Hud, URGENT_SECONDS } from "./hud.js";
import { Racers } from "./racers.js";
import { ResultCard } from "./result.js";
import { Tools } from "./tools.js";

/** @import {Hint} from "../types/coach.js" */
/** @import {Game, Move} from "../types/games.js" */
/** @import {Paces} from "../types/ghosts.js" */
/** @import {GameSession} from "./game-session.js" */
/** @import {PendingMoves} from "./pending-moves.js" */

const MINUTE_MS = 60_000;
// A board with no clock shows one for this long before it closes.
const CLOSING_MS = 15 * MINUTE_MS;

export class GameView {
  #hud = new Hud();
  #board = new Board();
  #racers = new Racers();
  #status = el("p", { id: "status" });
  #example = example(true);
  #selection = new Selection(this.#board, (move) => this.#play(move));
  /** @type {Paces["ghosts"]} */
  #ghosts = [];
  /** What the paces were last asked about. Empty in a game with no ghosts. */
  #pacesOf = "";
  /** The sum of the last box, if that was not ten, and the revision that it was drawn on. */
  #wrong = { sum: 0, revision: -1 };
  /** @type {Hint | null} */
  #hint = null;
  /** As it was last drawn. */
  #playable = false;
  #hasPlayed = false;
  #resultDismissed = false;
  #lastSecond = 0;
  #session;
  #tools;
  #result;

  /** @param {GameSession} session */
  constructor(session) {
    this.#session = session;
    this.#tools = new Tools(session, {
      hint: () => this.#askForHint(),
      showResult: () => this.#dismissResult(false),
      focus: () => this.focus(),
    });
    this.#result = new ResultCard(session, () => this.#dismissResult(true));
    this.#board.grid.setAttribute("aria-describedby", "status");
    const advice = el("div", "advice", this.#example, this.#status);
    const footer = el("div", "footer", advice, this.#tools.element);
    const parts = [this.#hud, this.#racers, this.#board, this.#result].map((each) => each.element);
    this.element = el("div", "play game", ...parts, footer);
  }

  focus() {
    if (document.querySelector("dialog[open]")) return;
    (this.#result.element.hidden ? this.#board.grid : this.#result.element).focus();
  }

  update() {
    const { pending, title, isSlow, outage } = this.#session;
    if (!pending) return;
    const { game, cells, savedCells, result } = pending;
    const playable = isPlayable(pending);
    // A question about a game that has just ended has no answer.
    if (this.#playable && !playable) {
      /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.question"))?.close();
    }
    this.#playable = playable;
    this.#hasPlayed ||= playable;

    this.element.dataset.unsaved = String(pending.unsaved);
    this.element.classList.toggle("saving", isSlow || Boolean(outage));
    this.#selection.enable(playable);
    this.#board.show(cells);
    this.#board.flag(
      "unsaved",
      [...cells.keys()].filter((index) => !cells[index] && savedCells[index]),
    );
    const hint = this.#hintFor(pending);
    this.#board.mark("better", hint?.move ?? null);
    this.#board.mark("played", (!pending.unsaved && game.secondTry?.played) || null);
    // Their words name cells.
    this.#board.element.classList.toggle("with-coordinates", Boolean(hint || game.secondTry));
    this.element.classList.toggle("with-hints", game.rules.hints);
    const isNewcomer = !preferences.hasCleared && !pending.moves.length;
    this.#example.hidden = !isNewcomer || !playable || Boolean(hint);
    this.element.classList.toggle("second-try", Boolean(game.secondTry));
    this.#hud.showTitle(title, game);
    this.#hud.showScore(scoreOf(cells));
    this.#askForPaces(pending);
    this.#showRivals(pending);
    this.#tools.show(pending, playable);
    this.#showStatus(pending);
    this.#showTime(pending);

    if (!result) this.#resultDismissed = false;
    const showsResult = Boolean(result) && !this.#resultDismissed;
    const hasChanged = showsResult === this.#result.element.hidden;
    this.#result.element.hidden = !showsResult;
    this.#board.element.inert = showsResult;
    this.element.classList.toggle("ended", showsResult);
    this.#result.update();
    if (hasChanged) this.focus();
    if (result && this.#hasPlayed) {
      this.#hasPlayed = false;
      sound.ended();
    }
  }

  /** Called several times a second, for what changes with time alone. */
  tick() {
    const { pending } = this.#session;
    if (!pending) return;
    if (isPlayable(pending) !== this.#playable) return this.update();
    this.#showTime(pending);
    if (isClosing(pending.game)) this.#showStatus(pending);
    if (this.#ghosts.length) this.#showRivals(pending);
  }

  /** @param {PendingMoves} pending */
  #askForPaces({ game, result }) {
    // A new clock has new rivals, and held moves can change the chart of a game that has ended.
    const of = hasGhosts(game) ? `${game.closesAt} ${result && game.revision}` : "";
    if (of === this.#pacesOf) return;
    this.#pacesOf = of;
    if (!result) this.#ghosts = [];
    this.element.classList.toggle("with-ghosts", Boolean(of));
    const show = (/** @type {Paces} */ paces) => {
      this.#ghosts = paces.ghosts;
      if (result) this.#result.showChart(paces);
    };
    if (of) followPaces(game, show, () => this.element.isConnected && this.#pacesOf === of);
  }

  /** @param {PendingMoves} pending */
  #showRivals({ game, cells, result }) {
    const { race } = this.#session;
    if (!this.#ghosts.length) return this.#racers.show(race?.rows ?? [], race?.players ?? 0);
    const whole = game.rules.timeLimit;
    const run = result ? whole : Math.max(0, Math.min(whole - timeLeft(game), whole));
    const rows = ghostRows(this.#ghosts, Math.floor(run / 1000), scoreOf(cells));
    this.#racers.show(rows, rows.length);
  }

  /** @param {PendingMoves} pending */
  #showTime({ game, result }) {
    const isRunning = this.#session.race?.phase === "running" || !result;
    const isTimed = game.rules.timer !== "none";
    const hasClock = isTimed ? game.closesAt || game.secondTry?.clockIsWaiting : isClosing(game);
    if (!hasClock || !isRunning) return this.#hud.showTime(null);
    const whole = isTimed ? game.rules.timeLimit : CLOSING_MS;
    const left = Math.max(0, Math.min(timeLeft(game), whole));
    this.#hud.showTime({ left, whole });
    const second = Math.ceil(left / 1000);
    if (second < this.#lastSecond && second <= URGENT_SECONDS && second && !result) sound.tick();
    this.#lastSecond = second;
  }

  /** @param {PendingMoves} pending */
  #showStatus(pending) {
    const [tone, text] = this.#currentStatus(pending);
    if (tone === "warning" && this.#status.className !== tone) announce(text);
    this.#status.className = tone;
    setText(this.#status, text);
  }

  /** Its tone, and its text. @param {PendingMoves} pending */
  #currentStatus(pending) {
    const { game, moves, unsavedMoves: count, result } = pending;
    const { outage, isSlow } = this.#session;
    if (outage) return ["warning", count ? unsavedWarning(pending, this.#playable) : outage];
    if (isSlow && !count) return ["warning", _("Saving…")];
    if (isSlow)
      return ["warning", ngettext("Saving {count} move…", "Saving {count} moves…", count)];
    if (!this.#playable) return ["", result ? "" : _("Waiting for the result…")];
    const sum = this.#wrong.revision === pending.revision && this.#wrong.sum;
    if (sum) return ["rule", wrongSum(sum)];
    const hint = this.#hintFor(pending);
    if (hint) return ["rule", hint.text];
    if (isClosing(game)) return ["warning", closingWarning(game)];
    if (isTimedPractice(game) && !game.unaided)
      return ["", _("This game cannot be a personal best.")];
    if (game.secondTry?.text) return ["rule", game.secondTry.text];
    if (moves.length) return ["", ""];
    if (!game.rules.ranked || game.rules.lobby) return ["rule", rule()];
    return ["rule", _("Drag a box around apples that add up to 10. One attempt, no undo.")];
  }

  /** @param {Move} move */
  #play(move) {
    const { pending } = this.#session;
    const sum = this.#board.sumIn(move);
    if (!pending || !sum || !isPlayable(pending)) return;
    if (sum !== TARGET) {
      this.#wrong = { sum, revision: pending.revision };
      this.#board.reject(move);
      sound.wrong();
      announce(wrongSum(sum));
      return this.update();
    }
    const before = scoreOf(pending.cells);
    this.#session.change({ do: "move", move });
    const score = scoreOf(pending.cells);
    if (!preferences.hasCleared) prefer({ hasCleared: true });
    sound.cleared(score - before);
    announce(_("Cleared {count}. Score {score}.", { count: score - before, score }));
  }

  async #askForHint() {
    // Moves go by the socket, and a request that overtook one would be about the board before it.
    await this.#session.saved();
    const game = this.#session.pending?.game;
    if (!game || !this.element.isConnected) return;
    const hint = await askCoach(`games/${game.id}/hint`);
    this.#hint = hint;
    this.#wrong.sum = 0;
    this.update();
    if (!hint.move) return;
    const [r1, c1, r2, c2] = hint.move;
    const move = _("Try {from} to {to}.", { from: nameOf([r1, c1]), to: nameOf([r2, c2]) });
    announce(sentences(move, hint.text));
  }

  /** @param {PendingMoves} pending */
  #hintFor({ revision }) {
    return this.#hint?.move && this.#hint.revision === revision ? this.#hint : null;
  }

  /** @param {boolean} dismissed */
  #dismissResult(dismissed) {
    this.#resultDismissed = dismissed;
    this.update();
  }
}

/** @param {Game} game */
const timeLeft = ({ closesAt }) => (closesAt === null ? Infinity : closesAt - serverNow());

/** @param {Game} game */
const isClosing = (game) => game.rules.timer === "none" && timeLeft(game) <= CLOSING_MS;

/** The board locks when time is up, even if the server cannot be heard. @param {PendingMoves} pending */
const isPlayable = (pending) => pending.isOpen && timeLeft(pending.game) > 0;

/** @param {number} sum */
const wrongSum = (sum) => _("That adds up to {sum}. A box must add up to 10.", { sum });

/** @param {Game} game */
const closingWarning = (game) =>
  ngettext(
    "This board closes in {count} minute.",
    "This board closes in {count} minutes.",
    Math.ceil(timeLeft(game) / MINUTE_MS),
  );

/** @type {(pending: PendingMoves, playable: boolean) => string} */
function unsavedWarning({ game, hasOwnClock, unsavedMoves }, playable) {
  if (hasOwnClock && timeLeft(game) <= 0) {
    return ngettext(
      "Time is up. Keep this page open: if the bot was down, {count} unsaved move will count.",
      "Time is up. Keep this page open: if the bot was down, {count} unsaved moves will count.",
      unsavedMoves,
    );
  }
  const unsaved = ngettext(
    "Offline. {count} move is not saved yet.",
    "Offline. {count} moves are not saved yet.",
    unsavedMoves,
  );
  return sentences(unsaved, playable ? _("You can play on.") : "");
}
