/** The buttons and keys that move the playhead. */

import { _ } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { el, redraw, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import {Playback} from "./playback.js" */

/** @param {Playback} playback */
export function transport(playback) {
  const look = "icon-only";
  const back = button(_("Previous"), () => playback.back(), { icon: "back", look });
  const toggle = button("", () => playback.toggle(), { id: "toggle", look, primary: true });
  const forward = button(_("Next"), () => playback.forward(), { icon: "next", look });
  const speed = button("", () => playback.changeSpeed(), { id: "speed", look: "small" });

  function draw() {
    redraw(toggle, playback.isPlaying, () => [
      icon(playback.isPlaying ? "pause" : "play"),
      el("span", {}, playback.isPlaying ? _("Pause") : _("Play back")),
    ]);
    setText(speed, _("Speed: {times}×", { times: playback.speed }));
  }

  return { element: el("div", "transport", back, toggle, forward, speed), toggle, draw };
}

/**
 * @param {KeyboardEvent} event
 * @param {Playback} playback
 */
export function steerByKey(event, playback) {
  const { key, altKey, ctrlKey, metaKey } = event;
  const target = /** @type {Element} */ (event.target);
  if (altKey || ctrlKey || metaKey || document.querySelector("dialog[open]")) return;
  // These have their own use for the key.
  if (target.closest("select") || (key === " " && target.closest("button"))) return;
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
