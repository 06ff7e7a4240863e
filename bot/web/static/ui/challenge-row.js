/** One challenge in a list. */

import { translate } from "../i18n.js";
import { link } from "./controls.js";
import { el } from "./dom.js";

/** @param {import("../types/challenges.js").ChallengeCard} challenge */
export function challengeRow({ id, who, summary, waiting, playing }) {
  const options = { id: `challenge-${id}`, look: "small", primary: waiting || playing };
  const label = playing ? translate("continue") : translate(waiting ? "play" : "seeChallenge");
  return el(
    "li",
    {},
    el("span", "who", el("b", {}, who), el("small", {}, summary)),
    link(label, `/challenge/${id}`, options),
  );
}
