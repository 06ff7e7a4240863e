/** Enough arithmetic to show a move at once. Whether it counts is for the server to say. */

/** @import {Cells, Move} from "../types/games.js" */

export const ROWS = 10;
export const COLUMNS = 17;
export const TARGET = 10;

/** @typedef {[row: number, column: number]} Place */

/** @param {Place} place */
export const indexOf = ([row, column]) => (row - 1) * COLUMNS + column - 1;

/** @param {number} column */
export const letterOf = (column) => String.fromCharCode(64 + column);

/** @param {Place} place */
export const nameOf = ([row, column]) => `${letterOf(column)}${row}`;

/**
 * The rectangle between two corners, top left first.
 * @param {Place} from
 * @param {Place} to
 * @returns {Move}
 */
export function between([r1, c1], [r2, c2]) {
  return [Math.min(r1, r2), Math.min(c1, c2), Math.max(r1, r2), Math.max(c1, c2)];
}

/** @param {Move} move */
export function inside([top, left, bottom, right]) {
  const indices = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) indices.push(indexOf([row, column]));
  }
  return indices;
}

/**
 * @param {Cells} cells
 * @param {Move} move
 */
export const sumOf = (cells, move) => inside(move).reduce((sum, index) => sum + cells[index], 0);

/**
 * @param {Cells} start
 * @param {Move[]} moves
 * @returns {Cells}
 */
export function replay(start, moves) {
  const cells = [...start];
  for (const index of moves.flatMap(inside)) cells[index] = 0;
  return cells;
}

/** @param {Cells} cells */
export const scoreOf = (cells) => cells.filter((digit) => digit === 0).length;

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, n) => n + 1);
