/** The slider, over a chart of the score gap. A game that is watched alone charts its score. */

import { formatDuration, translate } from "../../i18n.js";
import { el, fill, setText, setVariables, svg } from "../../ui/dom.js";
import { madeBy, momentsOf, scoreBy } from "./playback.js";

/** @import {Showing} from "../../types/watch.js" */
/** @import {Playback} from "./playback.js" */
/** @typedef {{at: number, sign: string, look: string}} Pin */

// The chart spans at least this many apples, so that a close game looks close.
const LEAST_SPAN = 10;

/**
 * @param {Showing} showing
 * @param {number} time
 */
const gapAt = ({ steps, other }, time) => scoreBy(steps, time) - scoreBy(other?.steps ?? [], time);

export class Scrubber {
  #pins = el("div", { class: "pins", "aria-hidden": true });
  #place = el("b", { id: "place" });
  #gap = el("b", { id: "gap" });
  #slider;
  #track;
  #showing;
  #playback;

  /**
   * @param {Showing} showing
   * @param {Playback} playback
   */
  constructor(showing, playback) {
    this.#showing = showing;
    this.#playback = playback;
    this.#slider = el("input", {
      id: "scrubber",
      type: "range",
      max: showing.length,
      "aria-label": translate("watchPosition"),
      oninput: () => playback.seek(this.#slider.valueAsNumber),
    });
    this.#track = el("div", "track", chart(showing), this.#pins, this.#slider);
    this.parts = [el("p", "readout", this.#place, this.#gap), this.#track];
  }

  /** @param {Pin[]} pins */
  pin(pins) {
    const placed = pins.map(({ at, sign, look }, n) =>
      setVariables(el("span", `pin ${look}`, sign), {
        at: at / this.#showing.length,
        tier: n / Math.max(1, pins.length - 1),
      }),
    );
    fill(this.#pins, ...placed);
  }

  draw() {
    const { time } = this.#playback;
    const { steps, other, clocked, length } = this.#showing;
    const number = Math.max(madeBy(steps, time), madeBy(other?.steps ?? [], time));
    const place = clocked
      ? formatDuration(Math.floor(time / 1000))
      : translate("watchMove", { number });
    const gap = other ? describe(gapAt(this.#showing, time)) : "";
    setText(this.#place, place);
    setText(this.#gap, gap);
    setVariables(this.#track, { now: time / length });
    this.#slider.valueAsNumber = time;
    this.#slider.setAttribute("aria-valuetext", `${place} ${gap}`);
  }
}

/** @param {number} gap */
function describe(gap) {
  const count = Math.abs(gap);
  return gap
    ? translate(gap > 0 ? "watchAhead" : "watchBehind", { count })
    : translate("watchLevel");
}

/** Green above the line while the viewer leads, and red below it. @param {Showing} showing */
function chart(showing) {
  const { length } = showing;
  const points = momentsOf(showing).map((at) => ({ at, gap: gapAt(showing, at) }));
  const gaps = [0, ...points.map(({ gap }) => gap)];
  const [most, least] = [Math.max(...gaps), Math.min(...gaps)];
  const margin = Math.max(1, (LEAST_SPAN - most + least) / 2);
  /** @type {(look: string, side: (a: number, b: number) => number) => SVGElement} */
  const area = (look, side) => {
    const stairs = points.map(({ at, gap }) => `H${at}V${-side(gap, 0)}`).join("");
    return svg("path", { class: look, d: `M0 0${stairs}H${length}V0z` });
  };
  const viewBox = `0 ${-most - margin} ${length} ${most - least + 2 * margin}`;
  return svg(
    "svg",
    { viewBox, preserveAspectRatio: "none", "aria-hidden": true },
    area("ahead", Math.max),
    area("behind", Math.min),
    svg("path", { class: "level", d: `M0 0H${length}` }),
  );
}
