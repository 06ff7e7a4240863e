/** `#/review/ID`: the coach's lessons from a finished game. `?answers` shows them at once. */

import { post } from "../api.js";
import { Hud } from "../game/hud.js";
import { translate } from "../i18n.js";
import { navigate } from "../router.js";
import { button, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { askAbout } from "./analysis.js";
import { drawSpot } from "./spot.js";

/** @import {Card, Coaching, Face} from "../types/coach.js" */
/** @import {Game} from "../types/games.js" */

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const { title, game, answer } = await askAbout(visit, "coach", `/game/${visit.parts[1]}`);
  if (visit.signal.aborted) return;
  /** @type {Coaching} */
  const { summary, cards } = answer;
  const hud = new Hud(`/game/${game.id}`);
  hud.showTitle(title, game);
  const watch = link(translate("watchGame"), `/watch/${game.id}`, { id: "watch", icon: "play" });
  const content = el(
    "div",
    "cards review",
    el("p", { id: "summary", class: "wide" }, summary),
    ...cards.map((card) => drawCard(card, game, visit.query.has("answers"))),
    el("div", "stack wide", watch),
  );
  fill(visit.root, el("div", "sheet", hud.element, content));
}

/**
 * @param {Card} card
 * @param {Game} game
 * @param {boolean} tells
 */
function drawCard(card, game, tells) {
  const { title, number } = card;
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
    number !== null &&
      button(translate("tryFromHere"), () => retry(game, number), { primary: true }),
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

/**
 * @param {Game} game
 * @param {number} number
 */
async function retry({ id, revision }, number) {
  const { game } = await post(`games/${id}/retry`, { revision, number });
  navigate(`/game/${game}`);
}
