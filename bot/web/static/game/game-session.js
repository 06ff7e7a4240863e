/**
 * One game or race, kept in step with the server. It draws nothing: a screen listens to it.
 *
 * Moves that are waiting are stored in the browser, and a session that has any outlives its screen.
 */

import { noteUnsaved } from "../address.js";
import { credentials } from "../api.js";
import { _, ngettext } from "../i18n.js";
import { pathOf } from "../router.js";
import { newKey } from "../sign-in.js";
import { showAlert } from "../ui/message.js";
import { announce } from "../ui/notices.js";
import { Connection } from "./connection.js";
import { countMoves, PendingMoves } from "./pending-moves.js";
import { loadStored, saveStored } from "./stored-moves.js";

/** @import {Race} from "../types/races.js" */
/** @import {Target} from "../types/sign_in.js" */
/** @import {Message, Refusal, State} from "../types/socket.js" */
/** @import {Change, Outcome} from "./pending-moves.js" */

// A move that is confirmed sooner than this never looks unsaved.
const SLOW_MS = 1000;
// Moves that another tab has not sent in this long are taken to be left behind.
const LEFT_MS = 3000;
const RETRY_MS = 2000;

/** @type {Set<GameSession>} */
const sessions = new Set();
let sweeper = 0;

export class GameSession {
  title = "";
  /** Null until the player has a board. @type {PendingMoves | null} */
  pending = null;
  /** @type {Race | null} */
  race = null;
  /** Why it cannot be shown, once the server has said so for good. @type {string | null} */
  refusal = null;
  /** Why it is not connected, if it has tried and failed. @type {string | null} */
  outage = null;
  /** Whether moves have been waiting for long enough to say so. */
  isSlow = false;

  /** @type {(() => void) | null} */
  #onChange = null;
  #onSaved = () => {};
  #slowTimer = 0;
  #retryTimer = 0;
  /** The last notice that moves were taken back. @type {HTMLElement | null} */
  #droppedAlert = null;
  /** Where its waiting moves are stored. */
  #key;
  /** Whether another tab or visit stored them, and may write there again. */
  #isBorrowed;
  #target;
  #connection;

  /**
   * @param {Target} target
   * @param {() => void} onChange
   * @param {AbortSignal} signal Ends the watching.
   */
  static watch(target, onChange, signal) {
    const session = GameSession.#of(target);
    session.#onChange = onChange;
    signal.addEventListener("abort", () => {
      session.#onChange = null;
      session.#update();
    });
    return session;
  }

  /**
   * For a game whose state has just come by another way. Its moves wait for the socket.
   * @param {Target} target
   * @param {State} state
   */
  static begin(target, state) {
    GameSession.#of(target).#onState(state);
  }

  /** Send what an earlier visit left waiting, and from now on whatever another tab leaves. */
  static sendStoredMoves() {
    /** @param {number} age */
    const sweep = (age) => {
      const taken = [...sessions].map((session) => session.#key);
      for (const [key, { target, storedAt }] of Object.entries(loadStored())) {
        const isFresh = Math.abs(Date.now() - storedAt) < age;
        if (!isFresh && !taken.includes(key)) new GameSession(target, key);
      }
    };
    sweep(0);
    sweeper ||= setInterval(() => document.hidden || sweep(LEFT_MS), LEFT_MS / 2);
  }

  static closeAll() {
    clearInterval(sweeper);
    sweeper = 0;
    for (const session of sessions) session.#close();
  }

  /** @param {Target} target */
  static #of(target) {
    const path = pathOf(target);
    const open = [...sessions].find((session) => pathOf(session.#target) === path);
    const stored = Object.entries(loadStored()).find(([, each]) => pathOf(each.target) === path);
    return open ?? new GameSession(target, stored?.[0]);
  }

  /**
   * @param {Target} target
   * @param {string} [storedKey] Of moves that are already waiting.
   */
  constructor(target, storedKey) {
    this.#target = target;
    this.#key = storedKey ?? newKey();
    this.#isBorrowed = Boolean(storedKey);
    sessions.add(this);
    this.#connection = new Connection(target, {
      onMessage: (message) => this.#receive(message),
      onLost: () => {
        this.outage ??= _("Offline. Reconnecting…");
        this.pending?.sendAgain();
        this.#update();
      },
    });
  }

  get online() {
    return this.#connection.online;
  }

  /** @param {Change} change */
  change(change) {
    this.pending?.add(change);
    this.#store();
    this.#update();
  }

  /** Resolves once no change is waiting. @returns {Promise<void>} */
  saved() {
    return new Promise((resolve) => {
      this.#onSaved = resolve;
      this.#update();
    });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "state") this.#onState(message);
    else if (message.type === "race") this.race = message.race;
    else if (message.type === "refusal") this.#onRefusal(message);
    this.#update();
  }

  /** @param {State} state */
  #onState({ title, game, race, answer }) {
    // The bot is still cut off from Discord, and cannot yet say whether held moves count.
    const mustWait = answer?.code === "time_unknown";
    if (this.outage && this.#onChange && !mustWait) announce(_("Back online."));
    Object.assign(this, { title, race, outage: null });
    if (!game) {
      this.pending = null;
      return;
    }
    this.pending ??= new PendingMoves(game, loadStored()[this.#key]);
    if (mustWait) this.#retryLater(answer.problem);
    const outcome = this.pending.reconcile(game, mustWait ? undefined : answer);
    if (!outcome) return;
    this.#store();
    this.#tell(outcome, game.closed);
  }

  /** @param {string | null} reason */
  #retryLater(reason) {
    this.outage = reason;
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      this.pending?.sendAgain();
      this.#update();
    }, RETRY_MS);
  }

  /**
   * @param {Outcome} outcome
   * @param {boolean} isClosed Then the player cannot take it for granted that a move counts.
   */
  #tell({ saved, dropped, reason }, isClosed) {
    const game = this.title || _("Apple Game");
    if (saved && isClosed) {
      const counted = ngettext(
        "{count} move in {game} has reached the bot, and counts.",
        "{count} moves in {game} have reached the bot, and count.",
        saved,
        { game },
      );
      this.#droppedAlert?.remove();
      showAlert(counted);
    }
    if (dropped) {
      const takenBack = ngettext(
        "{count} move in {game} was taken back.",
        "{count} moves in {game} were taken back.",
        dropped,
        { game },
      );
      this.#droppedAlert = showAlert(takenBack, reason);
    } else if (reason) showAlert(reason);
  }

  /** @param {Refusal} refusal */
  #onRefusal({ message, final, signedOut }) {
    // Waiting moves are kept through a sign-out, for the player's next link.
    if (signedOut) credentials.onRejected(message);
    else if (final) {
      const dropped = countMoves(loadStored()[this.#key]?.changes ?? []);
      if (dropped) this.#tell({ saved: 0, dropped, reason: message }, true);
      Object.assign(this, { refusal: message, pending: null });
      this.#store();
      this.#close();
    } else this.outage = message;
  }

  #store() {
    // They are this session's from now on, and the old key is left to the tab that made it.
    if (this.#isBorrowed) {
      saveStored(this.#key, null);
      [this.#key, this.#isBorrowed] = [newKey(), false];
    }
    const waiting = this.pending?.unsaved ? this.pending.waiting : null;
    saveStored(this.#key, waiting && { ...waiting, target: this.#target, storedAt: Date.now() });
  }

  /** Send what is due, and tell the screen. */
  #update() {
    const request = this.online && this.pending?.takeNext();
    if (request) this.#connection.sendUrgently(request);
    noteUnsaved([...sessions].reduce((sum, { pending }) => sum + (pending?.unsavedMoves ?? 0), 0));
    if (this.pending?.unsaved) {
      this.#slowTimer ||= setTimeout(() => {
        this.isSlow = true;
        this.#onChange?.();
      }, SLOW_MS);
    } else {
      clearTimeout(this.#slowTimer);
      this.#slowTimer = 0;
      this.isSlow = false;
      this.#onSaved();
    }
    const isYetToLoad = !this.title && this.#key in loadStored();
    if (this.#onChange) this.#onChange();
    else if (!this.pending?.unsaved && !isYetToLoad) this.#close();
  }

  #close() {
    clearTimeout(this.#retryTimer);
    this.#connection.close();
    sessions.delete(this);
  }
}
