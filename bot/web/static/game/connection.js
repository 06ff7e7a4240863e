/** A socket that keeps coming back. The token travels in its first message, never in an address. */

import { noteContact } from "../address.js";
import { credentials } from "../api.js";
import { addressOf } from "../i18n.js";
import { setServerTime } from "../server-clock.js";

/** @import {Target} from "../types/sign_in.js" */
/** @import {Message} from "../types/socket.js" */

const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 4000;
// The server speaks at least every five seconds. A dead connection may never report itself.
const SILENCE_MS = 12_000;
// A stalled socket may be the only thing wrong, and a clock may be running.
const OVERDUE_MS = 2000;

export class Connection {
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #wait = FIRST_WAIT_MS;
  /** It grows while answers stay overdue, so that a line that is merely slow gets through. */
  #patience = OVERDUE_MS;
  #timer = 0;
  #overdueTimer = 0;
  /** By the wall clock, which runs on while the device sleeps. */
  #heardAt = 0;
  // Only a first connection makes this the game that `/move` plays.
  #reconnecting = false;
  #windowListeners = new AbortController();
  #target;
  #listener;

  /**
   * @param {Target} target
   * @param {{onMessage(message: Message): void, onLost(): void}} listener
   */
  constructor(target, listener) {
    this.#target = target;
    this.#listener = listener;
    const { signal } = this.#windowListeners;
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), {
      signal,
    });
    addEventListener("offline", () => this.#reconnectLater(), { signal });
    this.#open();
  }

  /** @param {object} request */
  send(request) {
    this.#socket?.send(JSON.stringify(request));
  }

  /**
   * Send what the server answers at once. Without an answer, the socket is replaced.
   * @param {object} request
   */
  sendUrgently(request) {
    this.send(request);
    this.#expectWithin(this.#patience);
  }

  close() {
    this.#windowListeners.abort();
    this.#disconnect();
  }

  #wake() {
    if (!this.#socket) return this.#open();
    if (!this.online) return;
    this.send({ ask: "pulse" });
    // A tab that has slept may hold a dead socket.
    this.#after(OVERDUE_MS, () => this.#reconnectLater());
  }

  /** @param {number} delay */
  #expectWithin(delay) {
    clearTimeout(this.#overdueTimer);
    this.#overdueTimer = setTimeout(() => {
      this.#patience = Math.min(this.#patience * 2, SILENCE_MS);
      this.#reconnectLater();
    }, delay);
  }

  #open() {
    const address = addressOf("socket");
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () =>
      this.send({
        token: credentials.token,
        watch: this.#target,
        reconnecting: this.#reconnecting,
      });
    this.#socket.onclose = () => this.#reconnectLater();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#heardAt = Date.now();
    // Opening takes a few round trips.
    this.#expectWithin(2 * this.#patience);
    this.#after(SILENCE_MS, () => this.#reconnectLater());
  }

  /** @param {Message} message */
  #receive(message) {
    // It has lain unread while the device slept, and its time would set the clock back.
    if (Date.now() - this.#heardAt > SILENCE_MS) return this.#reconnectLater();
    this.#heardAt = Date.now();
    this.#after(SILENCE_MS, () => this.#reconnectLater());
    noteContact(true);
    if ("now" in message) setServerTime(message.now);
    const isAnswer = message.type === "state" && Boolean(message.answer);
    if (isAnswer || !this.online) clearTimeout(this.#overdueTimer);
    if (isAnswer || message.type === "pulse") this.#wait = FIRST_WAIT_MS;
    if (isAnswer) this.#patience = OVERDUE_MS;
    if (message.type === "state") this.online = this.#reconnecting = true;
    this.#listener.onMessage(message);
  }

  #reconnectLater() {
    this.#disconnect();
    // Spread out, so that a restarted server is not met by every page at once.
    this.#after(this.#wait * (0.5 + Math.random() / 2), () => this.#open());
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
    noteContact(false);
    this.#listener.onLost();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    clearTimeout(this.#overdueTimer);
    this.online = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
