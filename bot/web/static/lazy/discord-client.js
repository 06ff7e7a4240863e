/**
 * Talks to the Discord client that has this page in a frame.
 *
 * Discord's own SDK is larger than the whole page, and we need little of it. A test checks that
 * this sends what the SDK sends. Every message is `[opcode, body]`.
 */

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
// The SDK whose messages these are. Phone apps older than this version are not told it.
const SDK_VERSION = "2.5.0";
const FIRST_PHONE_APP_TOLD = 250;

const DISCORD = /^https:\/\/((ptb|canary)\.)?discord(app)?\.com$/;
/** The SDK also hears the page's own origin and an opaque one. @param {string} origin */
const isHost = (origin) => DISCORD.test(origin) || origin === location.origin || origin === "null";

/** Discord's client turned a command down, or closed the connection. */
export class RefusedError extends Error {}

export class DiscordClient {
  /** @type {Map<string, {resolve(data: any): void, reject(error: Error): void}>} By nonce. */
  #waiting = new Map();
  /** @type {Map<string, (data: any) => void>} By event. */
  #listeners = new Map();
  #isClosed = false;

  /**
   * @param {string} clientId
   * @param {URLSearchParams} query What Discord put in the frame's address.
   */
  constructor(clientId, query) {
    /** Never settles if no client is there. */
    this.ready = new Promise((resolve) => this.#listeners.set("READY", resolve));
    addEventListener("message", (event) => this.#receive(event));
    const phoneApp = Number.parseInt(query.get("mobile_app_version") ?? "", 10);
    const isTold = query.get("platform") === "desktop" || phoneApp >= FIRST_PHONE_APP_TOLD;
    this.#send(HANDSHAKE, {
      v: 1,
      encoding: "json",
      client_id: clientId,
      frame_id: query.get("frame_id"),
      ...(isTold && { sdk_version: SDK_VERSION }),
    });
  }

  /**
   * @param {string} evt
   * @param {(data: any) => void} listener
   */
  subscribe(evt, listener) {
    this.#listeners.set(evt, listener);
    return this.request({ cmd: "SUBSCRIBE", evt });
  }

  /**
   * @param {{cmd: string, args?: object, evt?: string}} body
   * @returns {Promise<any>}
   */
  request(body) {
    if (this.#isClosed) return Promise.reject(new RefusedError());
    const nonce = crypto.randomUUID();
    this.#send(FRAME, { ...body, nonce });
    return new Promise((resolve, reject) => this.#waiting.set(nonce, { resolve, reject }));
  }

  /**
   * @param {number} opcode
   * @param {object} body
   */
  #send(opcode, body) {
    // A popped-out Activity is still served by Discord's main window.
    (parent.opener ?? parent).postMessage([opcode, body], document.referrer || "*");
  }

  /** @param {MessageEvent} event */
  #receive({ origin, data: message }) {
    if (!isHost(origin) || !Array.isArray(message)) return;
    const [opcode, body] = message;
    if (opcode === CLOSE) {
      this.#isClosed = true;
      for (const { reject } of this.#waiting.values()) reject(new RefusedError());
    }
    if (opcode !== FRAME || !body) return;
    const { cmd, evt, nonce, data } = body;
    if (cmd === "DISPATCH") return this.#listeners.get(evt)?.(data);
    const waiting = this.#waiting.get(nonce);
    this.#waiting.delete(nonce);
    if (evt === "ERROR") waiting?.reject(new RefusedError(data?.message));
    else waiting?.resolve(data);
  }
}
