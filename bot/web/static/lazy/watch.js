/** `#/watch/ID?beside=KEY`: a game played back, beside another line on the same board. */

import { ApiError, get } from "../api.js";
import { Hud } from "../game/hud.js";
import { translate } from "../i18n.js";
import { replacePath, setTitle } from "../router.js";
import { attempt } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { Playback } from "./watch/playback.js";
import { Theatre } from "./watch/theatre.js";
import { Transport } from "./watch/transport.js";

/** @import {Showing} from "../types/watch.js" */

const LESSON_TRIES = 4;

const styles = el("link", {
  rel: "stylesheet",
  href: new URL("watch/watch.css", import.meta.url).href,
});
const styled = new Promise((resolve) => styles.addEventListener("load", resolve));
document.head.append(styles);

/** @param {import("../router.js").Visit} visit */
export async function open({ root, parts, query, signal }) {
  const id = Number(parts[1]);
  const [first] = await Promise.all([get(`games/${id}/watch`, query), styled]);
  if (signal.aborted) return;

  const title = translate("watchOf", { game: first.title });
  const hud = new Hud(`/game/${id}`);
  hud.showTitle(title, first);
  setTitle(title);
  const playback = new Playback(draw, signal);
  const theatre = new Theatre(id, playback);
  const transport = new Transport(playback, signal);

  function draw() {
    theatre.draw();
    transport.draw();
  }

  /** @param {Showing} showing */
  function show(showing) {
    theatre.load(showing);
    playback.load(showing);
  }

  /** @param {string} beside */
  async function compare(beside) {
    const showing = await get(`games/${id}/watch`, { beside });
    if (signal.aborted) return;
    show(showing);
    replacePath(`/watch/${id}?${new URLSearchParams({ beside })}`);
  }

  const parted = [hud.element, picker(first, compare), ...theatre.parts, transport.element];
  fill(root, el("div", "watch", ...parted));
  show(first);
  playback.seek(first.steps[first.movesTakenOver - 1]?.at ?? 0);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) playback.toggle();
  transport.focus();

  if (first.hasReview) theatre.showLessons(await fetchLessons(id, signal));
}

/**
 * A busy coach can take longer than a request may. The game can be watched without its lessons,
 * and Review says what is wrong, so a failure gives none.
 * @param {number} id
 * @param {AbortSignal} signal
 */
async function fetchLessons(id, signal) {
  for (let tries = 0; tries < LESSON_TRIES && !signal.aborted; tries++) {
    try {
      return (await get(`games/${id}/lessons`)).lessons;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.wasAnswered) break;
    }
  }
  return [];
}

/**
 * If the server will not have a choice, the earlier one is shown again.
 * @param {Showing} showing
 * @param {(key: string) => Promise<void>} onChange
 */
function picker({ companions, chosen }, onChange) {
  const options = [{ key: "none", label: translate("watchAlone") }, ...companions].map(
    ({ key, label }) => el("option", { value: key, selected: key === chosen }, label),
  );
  const select = el("select", { id: "beside" }, ...options);
  // One at a time, so that a slow answer cannot replace a later one.
  let asking = Promise.resolve();
  select.onchange = () => {
    asking = asking.then(() => attempt(ask));
  };

  async function ask() {
    const wanted = select.value;
    if (wanted === chosen) return;
    select.setAttribute("aria-busy", "true");
    try {
      await onChange(wanted);
      chosen = wanted;
    } catch (error) {
      select.value = chosen;
      throw error;
    } finally {
      select.removeAttribute("aria-busy");
    }
  }

  return el("label", "picker", el("span", {}, translate("watchBeside")), select);
}
