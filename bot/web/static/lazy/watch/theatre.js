/** What a playback shows: the boards, the chart, the moments worth a look, and a caption. */

import { formatNumber, translate } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { el, fill, redraw } from "../../ui/dom.js";
import { madeBy } from "./playback.js";
import { Scrubber } from "./scrubber.js";
import { Side } from "./side.js";

/** @import {Lesson, Showing} from "../../types/watch.js" */
/** @import {Playback} from "./playback.js" */

// How much of the game passes while the turn's caption stays up.
const TURN_MS = 3000;

export class Theatre {
  #boards = el("div", "boards");
  #caption = el("p", { id: "caption", "aria-live": "polite" });
  #timeline = el("div", "timeline");
  #moments = el("div", "moments");
  parts = [this.#boards, this.#caption, this.#timeline, this.#moments];
  /** @type {Lesson[]} */
  #lessons = [];
  /** @type {{showing: Showing, own: Side, other: Side | null, scrubber: Scrubber} | null} */
  #loaded = null;
  #gameId;
  #playback;

  /**
   * @param {number} gameId
   * @param {Playback} playback
   */
  constructor(gameId, playback) {
    this.#gameId = gameId;
    this.#playback = playback;
  }

  /** @param {Showing} showing */
  load(showing) {
    const { start, steps, other: rival } = showing;
    const own = new Side(translate("you"), start, steps);
    const other = rival && new Side(rival.name, rival.showsMoves ? start : null, rival.steps);
    const scrubber = new Scrubber(showing, this.#playback);
    this.#loaded = { showing, own, other, scrubber };
    fill(this.#boards, own.element, other?.element);
    fill(this.#timeline, ...scrubber.parts);
    this.#markMoments();
  }

  /** @param {Lesson[]} lessons */
  showLessons(lessons) {
    this.#lessons = lessons;
    this.#markMoments();
    this.draw();
  }

  draw() {
    if (!this.#loaded) return;
    const { showing, own, other, scrubber } = this.#loaded;
    const { time } = this.#playback;
    const { steps, turn, note } = showing;
    // The turn has a button that leads to its moment, so there it comes before a lesson.
    const next = time === turn?.at ? null : madeBy(steps, time) + 1;
    const lesson = this.#lessons.find(({ number }) => number === next);
    own.draw(this.#playback, lesson?.better);
    other?.draw(this.#playback);
    scrubber.draw();

    const isTurning = turn && turn.at <= time && time < turn.at + TURN_MS;
    const text = lesson ? translate("watchBetter") : isTurning ? turn.text : note;
    redraw(this.#caption, text, () => [
      text,
      lesson && el("a", { href: `#/review/${this.#gameId}?answers` }, translate("watchWhy")),
    ]);
    this.#caption.classList.toggle("marked", text !== note);
  }

  #markMoments() {
    if (!this.#loaded) return;
    const { steps, turn, clocked } = this.#loaded.showing;
    const moments = this.#lessons.map(({ number }, n) => ({
      at: steps[number - 1].at - 1,
      label: translate("watchLesson", { number: n + 1 }),
      sign: formatNumber(n + 1),
      look: "lesson-pin",
    }));
    if (turn) {
      // With no clock, the move that takes the lead is not what decides the game.
      const label = clocked
        ? translate(turn.won ? "watchWon" : "watchLost")
        : translate("watchLastLead");
      moments.unshift({ at: turn.at, label, sign: "★", look: "turn-pin" });
    }
    this.#loaded.scrubber.pin(moments);
    redraw(this.#moments, moments, () =>
      moments.map(({ at, label, look }, n) =>
        button(label, () => this.#playback.seek(at), { id: `moment-${n}`, look: `small ${look}` }),
      ),
    );
  }
}
