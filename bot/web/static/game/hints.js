/**
 * The move last suggested in each game, by a hint or by the lesson that the game came from.
 * @type {Map<number, import("../types/coach.js").Hint>}
 */
export const hints = new Map();
