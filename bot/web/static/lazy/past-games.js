/** `#/games`: the player's own games, the last played first. */

import { get } from "../api.js";
import { formatNumber, translate } from "../i18n.js";
import { cameFrom, setTitle } from "../router.js";
import { button, link } from "../ui/controls.js";
import { byId, el, fill } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";
import { stars } from "../ui/scores.js";

/** How the list was left, for a player who comes back from one of its games. */
let left = { rows: 0, scrollTop: 0 };

/** @param {import("../router.js").Visit} visit */
export async function open({ root, signal }) {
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

  if (!(await load())) {
    const play = link(translate("play"), "/", { primary: true });
    return showMessage(root, translate("pastGames"), translate("noGames"), play);
  }
  const isBack = ["game", "review", "watch"].includes(cameFrom());
  while (isBack && list.children.length < left.rows && !older.hidden) await load();
  if (signal.aborted) return;
  fill(root, el("div", "column", el("h1", {}, translate("pastGames")), list, older));
  const screen = byId("screen");
  if (isBack) screen.scrollTop = left.scrollTop;
  signal.addEventListener("abort", () => {
    left = { rows: list.children.length, scrollTop: screen.scrollTop };
  });
}

/** @param {import("../types/history.js").PastGame} game */
function row({ id, title, stars: count, details, score, over, reviewable }) {
  const options = { id: `game-${id}`, look: "small" };
  const action = reviewable
    ? link(translate("review"), `/review/${id}`, options)
    : link(translate(over ? "result" : "continue"), `/game/${id}`, options);
  const name = el("a", { class: "who", href: `#/game/${id}` }, el("b", {}, title));
  const about = el("small", {}, stars(count), ...details.map((each) => el("span", {}, each)));
  return el("li", "past-game", name, el("b", "tally", formatNumber(score)), action, about);
}
