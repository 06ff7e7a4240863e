/** The card in My stats about the shape of move that the player is slowest to see. */

import { Board } from "../board/board.js";
import { translate } from "../i18n.js";
import { link } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { styled } from "./position-view.js";

/** @param {import("../types/training.js").BlindSpot} blindSpot */
export async function blindSpotCard({ title, text, example }) {
  const card = el("section", "card stack", el("h2", {}, title), el("p", {}, text));
  if (!example) return card;
  await styled;
  const board = new Board({ window: example.window });
  board.show(example.cells);
  board.mark("better", example.move);
  board.element.inert = true;
  card.append(
    el("div", { id: "blind-spot", role: "img", "aria-label": example.altText }, board.element),
    link(translate("drillIt"), "/spotting", { primary: true }),
  );
  return card;
}
