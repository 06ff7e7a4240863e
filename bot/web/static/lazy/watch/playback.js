/** The playhead: where it is, and how it moves. It draws nothing. */

/** @import {Showing, Step} from "../../types/watch.js" */

const SPEEDS = [1, 2, 4, 8];
// A hidden tab gets no frames, and should come back where it was left.
const LONGEST_FRAME_MS = 500;

/**
 * How many of a line's moves have been made by then.
 * @param {Step[]} steps
 * @param {number} time
 */
export const madeBy = (steps, time) => steps.filter(({ at }) => at <= time).length;

/**
 * @param {Step[]} steps
 * @param {number} time
 */
export const scoreBy = (steps, time) => steps[madeBy(steps, time) - 1]?.score ?? 0;

/** The moment of every move on either side, in order. @param {Showing} showing */
export const momentsOf = ({ steps, other }) =>
  [...new Set([...steps, ...(other?.steps ?? [])].map(({ at }) => at))].sort((a, b) => a - b);

export class Playback {
  time = 0;
  length = 0;
  speed = SPEEDS[0];
  isPlaying = false;
  /** @type {number[]} */
  #moments = [];
  #frame = 0;
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
  }

  /** The playhead stays where it is. @param {Showing} showing */
  load(showing) {
    this.length = showing.length;
    this.#moments = momentsOf(showing);
    this.#moveTo(this.time);
  }

  /** Go there, and pause. @param {number} time */
  seek(time) {
    this.isPlaying = false;
    this.#moveTo(time);
  }

  forward() {
    this.seek(this.#moments.find((at) => at > this.time) ?? this.length);
  }

  /** Take back the last move that is on show. */
  back() {
    this.seek(this.#moments.filter((at) => at <= this.time).at(-2) ?? 0);
  }

  toggle() {
    if (this.isPlaying) return this.seek(this.time);
    this.isPlaying = true;
    this.#moveTo(this.time < this.length ? this.time : 0);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#onChange();
  }

  /** @param {number} time */
  #moveTo(time) {
    this.time = Math.max(0, Math.min(time, this.length));
    if (this.time === this.length) this.isPlaying = false;
    cancelAnimationFrame(this.#frame);
    if (this.isPlaying) {
      const since = performance.now();
      this.#frame = requestAnimationFrame(() => {
        const passed = Math.min(performance.now() - since, LONGEST_FRAME_MS);
        this.#moveTo(this.time + passed * this.speed);
      });
    }
    this.#onChange();
  }
}
