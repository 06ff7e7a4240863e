/** Requests to the server's routes, as whoever is signed in. */

import { noteContact } from "./address.js";
import { _, addressOf } from "./i18n.js";
import { setServerTime } from "./server-clock.js";

const TIMEOUT_MS = 12_000;
// A busy solver can be slow. Proxies seldom wait longer than this.
const COACH_TIMEOUT_MS = 60_000;
const UNAUTHORIZED = 401;
const TOO_MANY_REQUESTS = 429;

/** A request that failed. Its message is for the player. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] 0 if no answer came.
   * @param {string} [code]
   */
  constructor(message, status = 0, code = "") {
    super(message);
    this.code = code;
    this.wasAnswered = Boolean(status);
    this.isTemporary = !status || status === TOO_MANY_REQUESTS || status >= 500;
  }
}

export const unreachable = () => _("The game's server cannot be reached. Check your connection.");

/** Set by `sign-in.js`. */
export const credentials = {
  token: "",
  /** @type {(message: string) => void} */
  onRejected: () => {},
};

/**
 * Most requests go by `get` or `post`, which know the answer's type.
 * @param {string} route
 * @param {object} [body] With one, the request is a POST.
 * @returns {Promise<any>}
 */
export async function request(route, body, timeout = TIMEOUT_MS) {
  const response = await fetch(addressOf(`api/${route}`), {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { Authorization: `Bearer ${credentials.token}`, "Content-Type": "application/json" },
    signal: AbortSignal.timeout(timeout),
  }).catch(() => null);
  // A proxy whose bot is down answers too, but not in JSON.
  const answer = await response?.json().catch(() => null);
  noteContact(Boolean(answer && (response?.ok || answer.error)));
  if (!response || !answer) throw new ApiError(unreachable());
  if (answer.now) setServerTime(answer.now);
  if (response.ok) return answer;
  const message = answer.error?.message ?? unreachable();
  if (response.status === UNAUTHORIZED) credentials.onRejected(message);
  throw new ApiError(message, answer.error ? response.status : 0, answer.error?.code);
}

/**
 * @template {keyof Gets} Route
 * @param {Route} route
 * @param {URLSearchParams | Record<string, string>} [query]
 * @returns {Promise<Gets[Route]>}
 */
export const get = (route, query) => request(`${route}?${new URLSearchParams(query)}`);

/**
 * As `get`, for an answer that waits for the solver.
 * @template {keyof Gets} Route
 * @param {Route} route
 * @returns {Promise<Gets[Route]>}
 */
export const askCoach = (route) => request(route, undefined, COACH_TIMEOUT_MS);

/**
 * @template {keyof Posts} Route
 * @param {Route} route
 * @returns {Promise<Posts[Route]>}
 */
export const post = (route, body = {}) => request(route, body);
