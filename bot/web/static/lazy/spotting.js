/** `#/spotting`: a minute of positions with one move each. The server's count is the result. */

import { ApiError, get, post } from "../api.js";
import { _, sentences } from "../i18n.js";
import * as sound from "../sound.js";
import { pause } from "../timers.js";
import { button, retryButton } from "../ui/controls.js";
import { PositionView, unhurried } from "./position-view.js";

/** @import {Move} from "../types/games.js" */

const TICK_MS = 100;
const RESEND_MS = 500;
/** A skipped move is shown for this long, which is also what skipping costs. */
const SKIP_MS = 2000;

/** @param {import("../router.js").Visit} visit */
export async function open({ root, signal }) {
  const invitation = await get("spotting");
  if (signal.aborted) return;
  const view = new PositionView(root, invitation);
  const start = button(_("Start"), () => playMinute(view, signal), { primary: true });
  view.show(invitation.cells, { better: invitation.move });
  view.say(invitation.text, start);
}

/**
 * @param {PositionView} view
 * @param {AbortSignal} signal
 */
async function playMinute(view, signal) {
  const { id, millis, positions } = await post("spotting/rounds");
  const endsAt = Date.now() + millis;
  let shown = 0;
  let finds = 0;
  let isOver = false;
  /** Finds go one at a time, as the server counts none that is behind another. */
  let sent = Promise.resolve();

  const showMove = () => view.show(positions[shown].cells, { better: positions[shown].move });
  view.hud.showScore(0);
  const skipButton = unhurried(button(_("Show me, and skip"), skip));
  view.say(_("Find the one box that adds up to 10."), skipButton);
  view.play(positions[0].cells, find);
  tick();

  /** A position has one move, so any box of 10 is it. @param {Move} move */
  function find(move) {
    const position = shown;
    sent = sent.then(() => send({ position, move }));
    sound.cleared(2);
    view.hud.showScore(++finds);
    advance();
  }

  /** @param {{position: number, move: Move}} found */
  async function send(found) {
    do {
      try {
        await post(`spotting/${id}/finds`, found);
        return;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!error.isTemporary) return;
      }
      await pause(RESEND_MS);
    } while (Date.now() < endsAt);
  }

  async function skip() {
    showMove();
    await pause(SKIP_MS);
    if (!isOver) advance();
  }

  function advance() {
    if (shown + 1 < positions.length) view.play(positions[++shown].cells, find);
    else end();
  }

  function tick() {
    if (isOver || signal.aborted) return;
    const left = Math.max(0, endsAt - Date.now());
    view.hud.showTime({ left, whole: millis });
    if (left) setTimeout(tick, TICK_MS);
    else end();
  }

  function end() {
    isOver = true;
    sound.ended();
    showMove();
    view.say(_("Counting your moves…"));
    sent.then(showResult);
  }

  async function showResult() {
    try {
      const { found, text } = await get(`spotting/${id}`);
      const again = button(_("Another minute"), () => playMinute(view, signal), { primary: true });
      const lost = _("Some moves did not reach the bot in time, and were not counted.");
      view.hud.showScore(found);
      view.say(found < finds ? sentences(text, lost) : text, unhurried(again));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      view.say(error.message, retryButton(showResult));
    }
  }
}
