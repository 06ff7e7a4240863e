/** A line chart with labelled axes and a legend. */

import { _, formatNumber } from "../i18n.js";
import { el, svg } from "../ui/dom.js";

/** @import {Paces} from "../types/ghosts.js" */
/** @typedef {{label: string, points: [x: number, y: number][]}} Series */

const [WIDTH, HEIGHT] = [340, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 24, 22, 36];
// Low enough to share a phone's screen with the standings.
const PACE_HEIGHT = 136;
const STEPS = [1, 2, 5, 10, 20, 30, 50, 100];
const MOST_TICKS = 5;

/** Round numbers, from 0 to `most` or just beyond. @param {number} most */
function ticksTo(most) {
  const step = STEPS.find((each) => most / each <= MOST_TICKS) ?? Math.ceil(most / MOST_TICKS);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_tick, n) => n * step);
}

/** The player's score at each second, and their ghosts'. @param {Paces} paces */
export function paceChart({ own, ghosts }) {
  const lines = [{ name: _("You"), pace: own }, ...ghosts];
  const series = lines.map(({ name, pace }) => ({
    label: name,
    points: [...pace.entries()],
  }));
  const seconds = ticksTo(Math.max(...lines.map(({ pace }) => pace.length - 1)));
  const scores = ticksTo(Math.max(...lines.flatMap(({ pace }) => pace)));
  const axes = { x: _("Seconds"), y: _("Score") };
  const labels = { ...axes, description: _("Your score as the seconds passed") };
  return lineChart(
    series,
    seconds.map((x) => [x, formatNumber(x)]),
    scores,
    labels,
    PACE_HEIGHT,
  );
}

/**
 * A chart whose axes run from their first tick to their last.
 * @param {Series[]} series Up to four, each with its own colour and dashes.
 * @param {[x: number, text: string][]} xTicks From 0.
 * @param {number[]} yTicks
 * @param {{x?: string, y?: string, description: string}} labels
 */
export function lineChart(series, xTicks, yTicks, labels, height = HEIGHT) {
  const [right] = xTicks[xTicks.length - 1];
  const [low, high] = [yTicks[0], yTicks[yTicks.length - 1]];
  const [top, bottom] = [labels.y ? TOP : 8, height - (labels.x ? BOTTOM : 20)];
  const toX = (/** @type {number} */ x) => LEFT + (x / right) * (WIDTH - LEFT - RIGHT);
  const toY = (/** @type {number} */ y) => bottom - ((y - low) / (high - low)) * (bottom - top);
  /** @type {(text: string, x: number, y: number, anchor: string) => SVGElement} */
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);
  /** One of a single point is a dot. @type {(series: Series, n: number) => SVGElement} */
  const line = ({ points }, n) => {
    const placed = points.map(([x, y]) => [toX(x), toY(y)]);
    return placed.length === 1
      ? svg("circle", { class: `series-${n}`, cx: placed[0][0], cy: placed[0][1], r: 4 })
      : svg("polyline", { class: `series-${n}`, points: placed.join(" ") });
  };

  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": labels.description },
    ...yTicks.flatMap((y) => [
      svg("path", { class: "rule", d: `M${LEFT} ${toY(y)}H${WIDTH - RIGHT}` }),
      label(formatNumber(y), LEFT - 6, toY(y) + 4, "end"),
    ]),
    ...xTicks.map(([x, text]) => label(text, toX(x), bottom + 15, "middle")),
    label(labels.y ?? "", 0, 10, "start"),
    label(labels.x ?? "", (LEFT + WIDTH - RIGHT) / 2, height - 4, "middle"),
    ...series.map(line),
  );
  const keys = series.map(
    ({ label: name, points }, n) => points.length > 0 && el("bdi", `series-${n}`, name),
  );
  return el("figure", "chart", plot, el("figcaption", {}, ...keys));
}
