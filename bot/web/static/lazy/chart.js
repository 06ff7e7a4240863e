/** A line chart with labelled axes and a legend. */

import { formatNumber } from "../i18n.js";
import { el, svg } from "../ui/dom.js";

/** @typedef {{label: string, points: [x: number, y: number][]}} Series */

const [WIDTH, HEIGHT] = [340, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 24, 22, 36];
const STEPS = [1, 2, 5, 10, 20, 30, 50, 100];
const MOST_TICKS = 5;

/** Round numbers, from 0 to `most` or just beyond. @param {number} most */
function ticksTo(most) {
  const step = STEPS.find((each) => most / each <= MOST_TICKS) ?? Math.ceil(most / MOST_TICKS);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, n) => n * step);
}

/**
 * @param {Series[]} series Up to four, each with its own colour and dashes.
 * @param {{x: string, y: string, description: string}} labels
 */
export function lineChart(series, labels, height = HEIGHT) {
  const all = series.flatMap(({ points }) => points);
  const [xTicks, yTicks] = [0, 1].map((axis) =>
    ticksTo(Math.max(...all.map((each) => each[axis]))),
  );
  return chartOn(
    series,
    xTicks.map((x) => [x, formatNumber(x)]),
    yTicks,
    labels,
    height,
  );
}

/**
 * A chart whose axes run from their first tick to their last. A dot marks a line of one point.
 * @param {Series[]} series
 * @param {[x: number, text: string][]} xTicks From 0.
 * @param {number[]} yTicks
 * @param {{x?: string, y?: string, description: string}} labels
 */
export function chartOn(series, xTicks, yTicks, labels, height = HEIGHT) {
  const [right] = xTicks[xTicks.length - 1];
  const [low, high] = [yTicks[0], yTicks[yTicks.length - 1]];
  const [top, bottom] = [labels.y ? TOP : 8, height - (labels.x ? BOTTOM : 20)];
  const toX = (/** @type {number} */ x) => LEFT + (x / right) * (WIDTH - LEFT - RIGHT);
  const toY = (/** @type {number} */ y) => bottom - ((y - low) / (high - low)) * (bottom - top);
  /** @type {(text: string, x: number, y: number, anchor: string) => SVGElement} */
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);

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
    ...series.map(({ points }, n) =>
      points.length === 1
        ? svg("circle", {
            class: `series-${n}`,
            cx: toX(points[0][0]),
            cy: toY(points[0][1]),
            r: 4,
            fill: "var(--series)",
          })
        : svg("polyline", {
            class: `series-${n}`,
            points: points.map(([x, y]) => `${toX(x)},${toY(y)}`).join(" "),
          }),
    ),
  );
  const keys = series.map(
    ({ label: name, points }, n) => points.length > 0 && el("bdi", `series-${n}`, name),
  );
  return el("figure", "chart", plot, el("figcaption", {}, ...keys));
}
