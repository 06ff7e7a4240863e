/** One challenge in a list. */

import { translate } from "../i18n.js";
import { link } from "./controls.js";
import { el } from "./dom.js";

/** @param {import("../types/challenges.js").ChallengeCard} challenge */
export function challengeRow({ id, who, summary, waiting }) {
  const options = { id: `challenge-${id}`, look: "small", primary: waiting };
  return el(
    "li",
    {},
    el("span", "who", el("b", {}, who), el("small", {}, summary)),
    link(translate(waiting ? "play" : "seeChallenge"), `/challenge/${id}`, options),
  );
}
