/** One link's game, from connecting to the result. */

import * as board from "./board.js";
import * as choosing from "./choosing.js";
import { Connection } from "./connection.js";
import { showBusy, showResult, showTools } from "./controls.js";
import { byId, reveal, say, write } from "./dom.js";
import { nameOf, scoreOf, TARGET } from "./grid.js";
import * as heading from "./heading.js";
import { Ledger } from "./ledger.js";
import { agreed, announce, curtain, toast } from "./notices.js";
import * as review from "./review.js";

/** @import {Change, Message, Move, State} from "./types.js" */

/**
 * @typedef {object} Host
 * @property {(reason: string) => void} onRefused
 * @property {(state: State) => void} [onState]
 */

export class Sitting {
  /** @type {Ledger | null} */
  #ledger = null;
  /** @type {{revision: number, move: Move | null} | null} */
  #hint = null;
  #lost = false;
  #resultPutAside = false;
  #connection;
  #host;

  /**
   * @param {string} token
   * @param {Host} host
   */
  constructor(token, host) {
    this.#host = host;
    curtain(say("connecting"));
    this.#connection = new Connection(token, {
      onMessage: (message) => this.#receive(message),
      onLost: () => {
        this.#lost = true;
        this.#ledger?.sendAgain();
        showBusy(null);
        this.refresh();
      },
    });
  }

  get wouldLoseMoves() {
    return this.#lost && Boolean(this.#ledger?.unsaved);
  }

  leave() {
    this.#connection.close();
    this.#ledger = null;
    this.#lost = false;
    review.close();
    board.forget();
    heading.follow(null);
    showBusy(null);
    this.refresh();
  }

  /** @param {Move} move */
  play(move) {
    if (!this.#ledger) return;
    const sum = board.sumIn(move);
    if (sum !== TARGET) {
      board.reject(move);
      return announce(say("wrongSum", { sum }));
    }
    const before = scoreOf(this.#ledger.cells);
    this.change({ do: "move", move });
    const score = scoreOf(this.#ledger.cells);
    announce(say("cleared", { count: score - before, score }));
    navigator.vibrate?.(8);
  }

  /** @param {Change} change */
  change(change) {
    this.#ledger?.add(change);
    this.refresh();
  }

  /** @param {"restart" | "clock-on" | "clock-off"} how */
  async restart(how) {
    const hasMuchToLose = this.#ledger?.moves.length && this.#ledger.playable;
    if (!hasMuchToLose || (await agreed(say("confirmRestart"), say("restart")))) {
      this.change({ do: how });
    }
  }

  async finish() {
    if (await agreed(say("confirmFinish"), say("finish"))) this.change({ do: "finish" });
  }

  /** @param {"hint" | "review"} question */
  ask(question) {
    if (!this.#connection.online) return;
    this.#connection.send({ ask: question });
    showBusy(question);
  }

  /** @param {boolean} putAside */
  putResultAside(putAside) {
    this.#resultPutAside = putAside;
    this.refresh();
    if (putAside) byId("show-result").focus();
  }

  /** Send what is due, and make the page match what is known. */
  refresh() {
    const ledger = this.#ledger;
    const request = this.#connection.online && ledger?.takeNext();
    if (request) this.#connection.send(request);

    const count = ledger?.unsaved ?? 0;
    document.body.dataset.unsaved = String(count);
    write("offline", count ? say("offlineUnsaved", { count }) : say("offline"));
    if (!ledger?.result) {
      this.#resultPutAside = false;
      review.close();
    }
    const frame = review.frame();
    const showsResult = Boolean(ledger?.result) && !this.#resultPutAside && !frame;
    const resultArrives = showsResult && byId("result").hidden;
    reveal({ offline: this.#lost, field: ledger, curtain: !ledger, result: showsResult });
    reveal({ tip: ledger && !frame, tools: ledger && !frame, caption: frame, stepper: frame });
    choosing.enable(Boolean(ledger?.playable));
    if (!ledger) return;

    const cells = frame?.cells ?? ledger.cells;
    const hinted = this.#hint?.revision === ledger.revision ? this.#hint.move : null;
    board.show(cells);
    board.mark("better", frame ? frame.better : hinted);
    board.mark("played", frame?.played ?? null);
    byId("field").classList.toggle("behind", showsResult);
    heading.showScore(scoreOf(cells));
    showTools(ledger, this.#connection.online);
    showResult(ledger);
    if (resultArrives) byId("result").focus();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "state") return this.#takeState(message);
    showBusy(null);
    if (message.type === "hint") this.#takeHint(message.revision, message.move);
    else if (message.type === "review") review.open(message);
    else if (message.type === "refusal" && message.final) this.#host.onRefused(message.message);
    else toast(message.message);
  }

  /** @param {State} state */
  #takeState(state) {
    this.#lost = false;
    if (state.game) {
      if (!this.#ledger && state.race && !state.game.result) announce(say("go"));
      this.#ledger ??= new Ledger(state.game);
      const problem = this.#ledger.settle(state.game, state.answer);
      if (problem) toast(problem);
    }
    heading.follow(state);
    this.refresh();
    this.#host.onState?.(state);
  }

  /**
   * @param {number} revision
   * @param {Move | null} move
   */
  #takeHint(revision, move) {
    this.#hint = { revision, move };
    this.refresh();
    if (!move) return;
    const [r1, c1, r2, c2] = move;
    announce(say("hinted", { from: nameOf([r1, c1]), to: nameOf([r2, c2]) }));
  }
}
