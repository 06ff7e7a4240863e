/** `#/spotting`: a minute of positions with one move each. The server's count is the result. */

import { ApiError, get, post } from "../api.js";
import { sentences, translate } from "../i18n.js";
import * as sound from "../sound.js";
import { button } from "../ui/controls.js";
import { PositionView, styled, unhurried } from "./position-view.js";

/** @import {Visit} from "../router.js" */
/** @import {Move} from "../types/games.js" */
/** @import {Round} from "../types/spotting.js" */

const TICK_MS = 100;
const RESEND_MS = 500;
/** A skipped move is shown for this long, which is also what skipping costs. */
const SKIP_MS = 2000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Visit} visit */
export async function open({ root, signal }) {
  const [invitation] = await Promise.all([get("spotting"), styled]);
  if (signal.aborted) return;
  /** @type {Minute | undefined} */
  let minute;
  const view = new PositionView(root, invitation.title, invitation, (move) => minute?.find(move));

  async function begin() {
    const round = await post("spotting/rounds");
    if (!signal.aborted) minute = new Minute(view, round, signal, begin);
  }

  view.show(invitation.cells, { better: invitation.move });
  view.say(invitation.text);
  view.offer(button(translate("start"), begin, { primary: true }));
}

class Minute {
  #position = 0;
  #found = 0;
  #isOver = false;
  /** Finds go one at a time, as the server counts none that is behind another. */
  #sent = Promise.resolve();
  #view;
  #round;
  #signal;
  #again;
  #endsAt;

  /**
   * @param {PositionView} view
   * @param {Round} round
   * @param {AbortSignal} signal
   * @param {() => Promise<void>} again
   */
  constructor(view, round, signal, again) {
    this.#view = view;
    this.#round = round;
    this.#signal = signal;
    this.#again = again;
    this.#endsAt = Date.now() + round.millis;
    view.hud.showScore(0);
    view.say(translate("findTheMove"));
    view.offer(unhurried(button(translate("skipPosition"), () => this.#skip())));
    view.play(round.positions[0].cells);
    this.#tick();
  }

  /** A position has one move, so any box of 10 is it. @param {Move} move */
  find(move) {
    const position = this.#position;
    this.#sent = this.#sent.then(() => this.#send(position, move));
    sound.cleared(2);
    this.#view.hud.showScore(++this.#found);
    this.#advance();
  }

  /**
   * @param {number} position
   * @param {Move} move
   */
  async #send(position, move) {
    do {
      try {
        await post(`spotting/${this.#round.id}/finds`, { position, move });
        return;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!error.isTemporary) return;
      }
      await pause(RESEND_MS);
    } while (Date.now() < this.#endsAt);
  }

  async #skip() {
    this.#showMove();
    await pause(SKIP_MS);
    if (!this.#isOver) this.#advance();
  }

  #showMove() {
    const { cells, move } = this.#round.positions[this.#position];
    this.#view.show(cells, { better: move });
  }

  #advance() {
    const next = this.#round.positions[this.#position + 1];
    if (!next) return this.#end();
    this.#position++;
    this.#view.play(next.cells);
  }

  #tick() {
    if (this.#isOver || this.#signal.aborted) return;
    const left = Math.max(0, this.#endsAt - Date.now());
    this.#view.hud.showTime({ left, whole: this.#round.millis });
    if (left) setTimeout(() => this.#tick(), TICK_MS);
    else this.#end();
  }

  #end() {
    this.#isOver = true;
    sound.ended();
    this.#showMove();
    this.#view.say(translate("countingFinds"));
    this.#view.offer();
    this.#sent.then(() => this.#showResult());
  }

  async #showResult() {
    const view = this.#view;
    try {
      const { found, text } = await get(`spotting/${this.#round.id}`);
      view.hud.showScore(found);
      view.say(found < this.#found ? sentences(text, translate("findsLost")) : text);
      view.offer(unhurried(button(translate("anotherMinute"), this.#again, { primary: true })));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      view.say(error.message);
      view.offer(button(translate("tryAgain"), () => this.#showResult(), { primary: true }));
    }
  }
}
