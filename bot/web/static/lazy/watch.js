/** `#/watch/ID?beside=KEY`: a game played back, beside another line on the same board. */

import { askCoach, get } from "../api.js";
import { reducedMotion } from "../board/effects.js";
import { Hud } from "../game/hud.js";
import { _ } from "../i18n.js";
import { replacePath } from "../router.js";
import { attempt } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { Playback } from "./watch/playback.js";
import { theatre } from "./watch/theatre.js";
import { steerByKey, transport } from "./watch/transport.js";

/** @import {Lesson, Showing} from "../types/watch.js" */

/** @param {import("../router.js").Visit} visit */
export async function open({ root, parts, query, signal }) {
  const id = Number(parts[1]);
  const first = await get(`games/${id}/watch`, query);
  if (signal.aborted) return;

  const hud = new Hud(`/game/${id}`);
  hud.showTitle(_("Watch: {game}", { game: first.title }), first);
  const playback = new Playback(draw, signal);
  const controls = transport(playback);
  let shown = theatre(id, first, playback);
  /** @type {Lesson[]} */
  let lessons = [];

  function draw() {
    shown.draw(lessons);
    controls.draw();
  }

  /** @param {string} beside */
  async function compare(beside) {
    const showing = await get(`games/${id}/watch`, { beside });
    if (signal.aborted) return;
    const before = shown.element;
    shown = theatre(id, showing, playback);
    before.replaceWith(shown.element);
    playback.load(showing);
    replacePath(`/watch/${id}?${new URLSearchParams({ beside })}`);
  }

  const sections = [hud.element, picker(first, compare), shown.element, controls.element];
  fill(root, el("div", "watch", ...sections));
  playback.load(first);
  playback.seek(first.steps[first.movesTakenOver - 1]?.at ?? 0);
  if (!reducedMotion.matches) playback.toggle();
  controls.toggle.focus();
  addEventListener("keydown", (event) => steerByKey(event, playback), { signal });

  // The game can be watched without its lessons, and Review says what is wrong.
  if (first.hasReview) lessons = await askCoach(`games/${id}/lessons`).catch(() => []);
  draw();
}

/**
 * If the server will not have a choice, the earlier one is shown again.
 * @param {Showing} showing
 * @param {(key: string) => Promise<void>} onChange
 */
function picker({ companions, chosen }, onChange) {
  const options = [{ key: "none", label: _("Nobody") }, ...companions].map(({ key, label }) =>
    el("option", { value: key, selected: key === chosen }, label),
  );
  const select = el("select", { id: "beside" }, ...options);
  // One at a time, so that a slow answer cannot replace a later one.
  let asking = Promise.resolve();
  select.onchange = () => {
    asking = asking.then(() => attempt(ask, () => (select.value = chosen)));
  };

  async function ask() {
    const wanted = select.value;
    if (wanted === chosen) return;
    select.setAttribute("aria-busy", "true");
    await onChange(wanted).finally(() => select.removeAttribute("aria-busy"));
    chosen = wanted;
  }

  return el("label", "picker", el("span", {}, _("Compare with")), select);
}
