/** `#/review/ID`: the coach's lessons from a finished game. `?answers` shows them at once. */

import { enter } from "../actions.js";
import { ApiError } from "../api.js";
import { GameSession } from "../game/game-session.js";
import { showSheet } from "../game/hud.js";
import { translate } from "../i18n.js";
import { button, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";
import { drawSpot } from "./spot.js";

/** @import {Card, Coaching, Face} from "../types/coach.js" */
/** @import {Game} from "../types/games.js" */

const REFUSED = 409;

/** Kept so that going back and forth does not ask again. @type {{of: string, answer: Coaching}} */
let last;

/** @param {import("../router.js").Visit} visit */
export async function open({ root, parts: [, id], query, signal }) {
  const backTo = `/game/${id}`;
  showMessage(root, translate("review"), translate("reviewing"), link(translate("back"), backTo));
  const { session, game } = await connect(Number(id), signal);
  const of = `${id}:${game.revision}`;
  if (last?.of !== of) last = { of, answer: await session.ask("coach") };
  if (signal.aborted) return;
  const { summary, cards } = last.answer;
  const watch = link(translate("watchGame"), `/watch/${game.id}`, { id: "watch", icon: "play" });
  const content = el(
    "div",
    "cards review",
    el("p", { id: "summary", class: "wide" }, summary),
    ...cards.map((card) => drawCard(card, game, query.has("answers"))),
    el("div", "stack wide", watch),
  );
  const title = translate("reviewOf", { game: session.title });
  showSheet(root, { ...game, title }, content, backTo);
}

/**
 * @param {number} id
 * @param {AbortSignal} signal
 * @returns {Promise<{session: GameSession, game: Game}>}
 */
function connect(id, signal) {
  return new Promise((resolve, reject) => {
    const onChange = () => {
      if (session.refusal) reject(new ApiError(session.refusal, REFUSED));
      else if (session.outage) reject(new ApiError(translate("unreachable")));
      else if (session.pending) resolve({ session, game: session.pending.game });
    };
    const session = GameSession.watch({ game: id }, onChange, signal);
    onChange();
  });
}

/**
 * @param {Card} card
 * @param {Game} game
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
  const seeAnswer = button(translate("seeAnswer"), reveal, { look: "quiet" });
  return el(
    "section",
    "card stack coach-card",
    el("h2", {}, title),
    face,
    number !== null && button(translate("tryFromHere"), retry, { primary: true }),
    question && seeAnswer,
  );
}

/** @param {Face} face */
function drawFace({ paragraphs, spots, description }) {
  const hasStranded = spots.some(({ stranded }) => stranded.length > 0);
  const hasNext = spots.some(({ marks }) => marks.some(({ mark }) => mark === "next"));
  const picture = { class: "spots", role: "img", "aria-label": description };
  return [
    spots.length > 0 && el("div", picture, ...spots.map(drawSpot)),
    hasStranded &&
      el(
        "p",
        "note key",
        el("span", "stranded", translate("stranded")),
        hasNext && el("span", "next", translate("playableNext")),
      ),
    ...paragraphs.map((text) => el("p", {}, text)),
  ];
}
