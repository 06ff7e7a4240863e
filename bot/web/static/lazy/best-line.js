/** `#/best/ID/N`: stepping through the best known line of a game's board. */

import { Board } from "../board/board.js";
import { scoreOf } from "../board/grid.js";
import { Hud } from "../game/hud.js";
import { translate } from "../i18n.js";
import { replacePath } from "../router.js";
import { button } from "../ui/controls.js";
import { el, fill, setText } from "../ui/dom.js";
import { askAbout } from "./analysis.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const { root, parts, signal } = visit;
  const [, id, first] = parts;
  const { title, game, answer } = await askAbout(visit, "best-line", `/review/${id}`);
  if (signal.aborted) return;
  /** @type {import("../types/replays.js").BestLine} */
  const { frames } = answer;
  const hud = new Hud(`/review/${id}`);
  hud.showTitle(title, game);
  // The captions name cells, so the board must too.
  const board = new Board({ coordinates: true });
  const caption = el("p", { id: "caption", "aria-live": "polite" });
  const back = button(translate("previous"), () => go(position - 1), {
    icon: "back",
    look: "icon-only",
  });
  const on = button(translate("next"), () => go(position + 1), {
    icon: "next",
    look: "icon-only",
    primary: true,
  });
  let position = 0;

  /** @param {number} wanted */
  function go(wanted) {
    position = Math.max(0, Math.min(Math.trunc(wanted), frames.length - 1));
    const frame = frames[position];
    board.show(frame.cells);
    board.mark("better", frame.move);
    hud.showScore(scoreOf(frame.cells));
    setText(caption, frame.caption);
    // Not `disabled`, which would drop the focus at either end.
    back.setAttribute("aria-disabled", String(position === 0));
    on.setAttribute("aria-disabled", String(position === frames.length - 1));
    replacePath(`/best/${id}/${position}`);
  }

  const onKey = (/** @type {KeyboardEvent} */ { key, altKey }) => {
    if (altKey || document.querySelector("dialog[open]")) return;
    if (key === "Escape") hud.element.querySelector("a")?.click();
    else if (key === "ArrowLeft") go(position - 1);
    else if (key === "ArrowRight") go(position + 1);
  };
  addEventListener("keydown", onKey, { signal });
  const footer = el("div", "footer", caption, el("div", "stepper", back, on));
  fill(root, el("div", "play", hud.element, board.element, footer));
  go(Number(first) || 0);
  on.focus();
}
