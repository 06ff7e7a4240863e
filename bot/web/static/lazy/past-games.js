/** `#/games`: the player's own games, the last played first. */

import { get } from "../api.js";
import { formatNumber, translate } from "../i18n.js";
import { setTitle } from "../router.js";
import { button, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";
import { stars } from "../ui/scores.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  setTitle(translate("pastGames"));
  const list = el("ul", "rows card");
  const older = button(translate("olderGames"), async () => {
    (await load())?.querySelector("a")?.focus();
  });
  let oldest = 0;

  /** Resolves to the first row that it added. */
  async function load() {
    const { games, more } = await get("games", oldest ? { before: String(oldest) } : {});
    const rows = games.map(row);
    list.append(...rows);
    oldest = games.at(-1)?.id ?? oldest;
    older.hidden = !more;
    return rows.at(0);
  }

  if (await load())
    fill(root, el("div", "column", el("h1", {}, translate("pastGames")), list, older));
  else {
    const play = link(translate("play"), "/", { primary: true });
    showMessage(root, translate("pastGames"), translate("noGames"), play);
  }
}

/** @param {import("../types/history.js").PastGame} game */
function row({ id, title, stars: count, details, score, over, reviewable }) {
  const options = { id: `game-${id}`, look: "small" };
  const actions = reviewable
    ? [
        link(translate("watchGame"), `/watch/${id}`, { icon: "play", look: "icon-only" }),
        link(translate("review"), `/review/${id}`, options),
      ]
    : [link(translate(over ? "result" : "continue"), `/game/${id}`, options)];
  const name = el("a", { class: "who", href: `#/game/${id}` }, el("b", {}, title));
  const about = el("small", {}, stars(count), ...details.map((each) => el("span", {}, each)));
  return el("li", "past-game", name, el("b", "tally", formatNumber(score)), ...actions, about);
}
