/** The buttons and keys that move the playhead. */

import { translate } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { el, redraw, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import {Playback} from "./playback.js" */

export class Transport {
  #playback;
  #toggle;
  #speed;

  /**
   * @param {Playback} playback
   * @param {AbortSignal} signal
   */
  constructor(playback, signal) {
    this.#playback = playback;
    const look = "icon-only";
    this.#toggle = button("", () => playback.toggle(), { id: "toggle", look, primary: true });
    this.#speed = button("", () => playback.changeSpeed(), { id: "speed", look: "small" });
    this.element = el(
      "div",
      "transport",
      button(translate("previous"), () => playback.back(), { icon: "back", look }),
      this.#toggle,
      button(translate("next"), () => playback.forward(), { icon: "next", look }),
      this.#speed,
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  focus() {
    this.#toggle.focus();
  }

  draw() {
    const { isPlaying, speed } = this.#playback;
    redraw(this.#toggle, isPlaying, () => [
      icon(isPlaying ? "pause" : "play"),
      el("span", {}, translate(isPlaying ? "watchPause" : "watchPlay")),
    ]);
    setText(this.#speed, translate("watchSpeed", { times: speed }));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
    // These have their own use for the key.
    if (target.closest("select") || (key === " " && target.closest("button"))) return;
    const playback = this.#playback;
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => playback.toggle(),
      ArrowLeft: () => playback.back(),
      ArrowRight: () => playback.forward(),
      Home: () => playback.seek(0),
      End: () => playback.seek(playback.length),
      Escape: () => /** @type {HTMLElement} */ (document.querySelector(".hud > a")).click(),
    };
    if (!Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key]();
  }
}
