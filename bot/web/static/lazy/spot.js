/** A part of a board, with its coordinates, some moves, and the apples that they strand. */

import { indexOf, letterOf } from "../board/grid.js";
import { el, setVariables } from "../ui/dom.js";

/** @import {Spot} from "../types/coach.js" */
/** @import {Move} from "../types/games.js" */

/** @param {Spot} spot */
export function drawSpot({ caption, window: [top, left, bottom, right], cells, marks, stranded }) {
  /**
   * Put an element on a rectangle of cells. The row and the column before the first hold labels.
   * @param {HTMLElement} element
   * @param {Move} area
   */
  const place = (element, [r1, c1, r2, c2]) =>
    setVariables(element, {
      rows: `${r1 - top + 2} / ${r2 - top + 3}`,
      columns: `${c1 - left + 2} / ${c2 - left + 3}`,
    });

  const parts = marks.map(([mark, move]) => place(el("span", `box ${mark}`), move));
  for (let column = left; column <= right; column++) {
    parts.push(place(el("span", "label", letterOf(column)), [top - 1, column, top - 1, column]));
  }
  for (let row = top; row <= bottom; row++) {
    parts.push(place(el("span", "label", String(row)), [row, left - 1, row, left - 1]));
    for (let column = left; column <= right; column++) {
      const digit = cells[indexOf([row, column])];
      if (!digit) continue;
      const isStranded = stranded.some(([r, c]) => r === row && c === column);
      const isBoxed = marks.some(
        ([, [r1, c1, r2, c2]]) => r1 <= row && row <= r2 && c1 <= column && column <= c2,
      );
      const apple = el("span", "apple", String(digit));
      if (isStranded) apple.classList.add("stranded");
      else if (!isBoxed) apple.classList.add("aside");
      parts.push(place(apple, [row, column, row, column]));
    }
  }
  const grid = el("div", "spot-grid", ...parts);
  const [[firstMark]] = marks;
  const figure = el("div", `spot ${firstMark}`, el("b", {}, caption), grid);
  return setVariables(figure, { height: bottom - top + 1, width: right - left + 1 });
}
