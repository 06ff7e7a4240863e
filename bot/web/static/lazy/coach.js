/** `#/review/ID`: the coach's lessons from a finished game. `?answers` shows them at once. */

import { enter } from "../actions.js";
import { askCoach } from "../api.js";
import { showSheet } from "../game/hud.js";
import { _, pgettext } from "../i18n.js";
import { button, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";
import { drawSpot } from "./spot.js";

/** @import {Card, Face} from "../types/coach.js" */

/** @param {import("../router.js").Visit} visit */
export async function open({ root, parts, query, signal }) {
  const id = Number(parts[1]);
  const backTo = `/game/${id}`;
  showMessage(root, _("Review"), _("Analysing…"), link(_("Back"), backTo));
  const { title, revision, summary, cards, ...difficulty } = await askCoach(`games/${id}/review`);
  if (signal.aborted) return;
  const watch = link(pgettext("a past game", "Watch"), `/watch/${id}`, {
    id: "watch",
    icon: "play",
  });
  const content = el(
    "div",
    "cards review",
    el("p", { id: "summary", class: "wide" }, summary),
    ...cards.map((card) => drawCard(card, { id, revision }, query.has("answers"))),
    el("div", "stack wide", watch),
  );
  const heading = { ...difficulty, title: _("Review: {game}", { game: title }) };
  showSheet(root, heading, content, backTo);
}

/**
 * @param {Card} card
 * @param {{id: number, revision: number}} game
 * @param {boolean} tells
 */
function drawCard(card, { id, revision }, tells) {
  const { title, number } = card;
  const retry = () => enter(`games/${id}/retry`, { revision, number });
  const question = tells ? null : card.question;
  const face = el("div", { class: "stack", tabindex: -1 }, ...drawFace(question ?? card));
  const reveal = () => {
    fill(face, ...drawFace(card));
    face.focus();
    seeAnswer.remove();
  };
  const seeAnswer = button(_("See the answer"), reveal, { look: "quiet" });
  return el(
    "section",
    "card stack coach-card",
    el("h2", {}, title),
    face,
    number !== null && button(_("Try it from here"), retry, { primary: true }),
    question && seeAnswer,
  );
}

/** @param {Face} face */
function drawFace({ paragraphs, spots, description }) {
  const hasStranded = spots.some(({ stranded }) => stranded.length > 0);
  const hasNext = spots.some(({ marks }) => marks.some(([mark]) => mark === "next"));
  const picture = { class: "spots", role: "img", "aria-label": description };
  const stranded = el("span", "stranded", _("Likely to be stranded"));
  const next = hasNext && el("span", "next", _("Playable next"));
  return [
    spots.length > 0 && el("div", picture, ...spots.map(drawSpot)),
    hasStranded && el("p", "note key", stranded, next),
    ...paragraphs.map((text) => el("p", {}, text)),
  ];
}
