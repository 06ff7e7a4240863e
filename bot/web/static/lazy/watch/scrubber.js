/** The slider, over a chart of the score gap. A game that is watched alone charts its score. */

import { _, formatDuration } from "../../i18n.js";
import { el, redraw, setText, setVariables, svg } from "../../ui/dom.js";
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

/**
 * @param {Showing} showing
 * @param {Playback} playback
 */
export function scrubber(showing, playback) {
  const { steps, other, clocked, length } = showing;
  const place = el("b", { id: "place" });
  const gap = el("b", { id: "gap" });
  const pinned = el("div", { "aria-hidden": true });
  const label = _("Position in the game");
  const slider = el("input", { id: "scrubber", type: "range", max: length, "aria-label": label });
  slider.oninput = () => playback.seek(slider.valueAsNumber);
  const track = el("div", "track", chart(showing), pinned, slider);

  /** @param {Pin[]} pins */
  function draw(pins) {
    const { time } = playback;
    const number = Math.max(madeBy(steps, time), madeBy(other?.steps ?? [], time));
    const clock = formatDuration(Math.floor(time / 1000));
    setText(place, clocked ? clock : _("Move {number}", { number }));
    setText(gap, other ? describe(gapAt(showing, time)) : "");
    setVariables(track, { now: time / length });
    slider.valueAsNumber = time;
    slider.setAttribute("aria-valuetext", `${place.textContent} ${gap.textContent}`);
    redraw(pinned, pins, () =>
      pins.map(({ at, sign, look }, n) => {
        const tier = n / Math.max(1, pins.length - 1);
        return setVariables(el("span", `pin ${look}`, sign), { at: at / length, tier });
      }),
    );
  }

  return { element: el("div", "timeline", el("p", "readout", place, gap), track), draw };
}

/** @param {number} gap */
function describe(gap) {
  const count = Math.abs(gap);
  if (!gap) return _("Level");
  return gap > 0 ? _("{count} ahead", { count }) : _("{count} behind", { count });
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
