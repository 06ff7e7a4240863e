/** `#/challenges`: whom to challenge, and the player's own. `?game=ID` comes from a result. */

import { enter } from "../actions.js";
import { get } from "../api.js";
import { _, pgettext } from "../i18n.js";
import { attempt, button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { card, column } from "../ui/layout.js";
import { challengeRow } from "../ui/rows.js";
import { avatar } from "../ui/scores.js";

/** @import {Rival} from "../types/challenges.js" */

const TYPING_MS = 250;

/** @param {import("../router.js").Visit} visit */
export async function open({ root, query }) {
  const game = query.get("game") ?? undefined;
  const { rivals, moreRivals, about, mine } = await get("challenges", query);

  /** @param {string} [rival] */
  const challenge = (rival) => enter("challenges", { rival, game });
  /** @param {Rival} rival */
  function rivalRow({ id, name }) {
    const options = { id: `rival-${id}`, look: "small" };
    const invite = button(pgettext("button", "Challenge"), () => challenge(id), options);
    return el("li", {}, avatar(name), el("span", "who", el("bdi", {}, name)), invite);
  }
  const list = el("ul", "rows");
  const empty = el(
    "li",
    "note",
    _("Nobody is listed. A player appears here once they have played."),
  );
  /** @param {Rival[]} found */
  const showRivals = (found) => fill(list, ...found.map(rivalRow), !found.length && empty);
  showRivals(rivals);

  const everyone = button(_("Challenge everyone here"), () => challenge(), {
    id: "everyone",
    primary: true,
  });
  const whom = el(
    "section",
    "card stack",
    el("p", {}, about),
    everyone,
    el("h2", {}, _("Or just one player")),
    moreRivals && searchBox(showRivals),
    list,
  );
  const own = card(_("Your challenges"), el("ul", "rows", ...mine.map(challengeRow)));
  fill(root, column(_("New challenge"), whom, mine.length > 0 && own));
}

/** @param {(found: Rival[]) => void} show */
function searchBox(show) {
  const label = _("Find a player");
  const box = el("input", { type: "search", placeholder: label, "aria-label": label });
  let timer = 0;
  const find = async () => {
    const search = box.value;
    const { rivals } = await get("challenges", { search });
    if (box.value === search) show(rivals);
  };
  box.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => attempt(find), TYPING_MS);
  };
  return box;
}
