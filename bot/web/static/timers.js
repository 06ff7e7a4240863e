/** Waiting, and doing something again and again while a screen is open. */

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {(step: () => unknown, ms: number, signal: AbortSignal) => void} */
export function repeat(step, ms, signal) {
  const timer = setInterval(step, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * A hidden tab asks nothing, and a failure waits for the next turn.
 * @type {(load: () => Promise<unknown>, ms: number, signal: AbortSignal) => void}
 */
export const poll = (load, ms, signal) =>
  repeat(() => document.hidden || load().catch(() => null), ms, signal);
