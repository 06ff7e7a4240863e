/** The rule as a picture: a box grows around three apples that add up to ten. */

import { TARGET } from "../board/grid.js";
import { _ } from "../i18n.js";
import { el } from "./dom.js";

const INSIDE = [2, 5, 3];
const BELOW = [9, 4, 7];

export const rule = () => _("Drag a box around apples that add up to 10.");

/** @param {boolean} [isSmall] One row, to stand beside a board. */
export const example = (isSmall = false) =>
  el(
    "div",
    { class: isSmall ? "example small" : "example", role: "img", "aria-label": rule() },
    el("span", { class: "frame", "data-sum": TARGET }),
    ...INSIDE.map((digit) => el("span", "apple green", String(digit))),
    ...(isSmall ? [] : BELOW).map((digit) => el("span", "apple", String(digit))),
  );
