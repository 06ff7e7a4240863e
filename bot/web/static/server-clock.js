/** The server's time. The device's own clock may be wrong, so it counts from the last message. */

let serverTime = Date.now();
let heardAt = { steady: performance.now(), wall: Date.now() };

/** @param {number} now */
export function setServerTime(now) {
  serverTime = now;
  heardAt = { steady: performance.now(), wall: Date.now() };
}

/** The steady clock stops while a phone sleeps, and the wall clock can be set back. */
export const serverNow = () =>
  serverTime + Math.max(performance.now() - heardAt.steady, Date.now() - heardAt.wall);
