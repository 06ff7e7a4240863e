/** `#/games`: the player's own games, the last played first. */

import { get } from "../api.js";
import { _ } from "../i18n.js";
import { cameFrom } from "../router.js";
import { button, playLink } from "../ui/controls.js";
import { byId, el, fill } from "../ui/dom.js";
import { column } from "../ui/layout.js";
import { showMessage } from "../ui/message.js";
import { scoreAndWayIn } from "../ui/rows.js";
import { stars } from "../ui/scores.js";

/** How the list was left, for a player who comes back from one of its games. */
let left = { rows: 0, scrollTop: 0 };

/** @param {import("../router.js").Visit} visit */
export async function open({ root, signal }) {
  const list = el("ul", "rows card");
  const older = button(_("Older games"), async () => {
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
    const text = _("Your games will be kept here, each with its review.");
    return showMessage(root, _("Past games"), text, playLink());
  }
  const isBack = ["game", "review", "watch"].includes(cameFrom());
  while (isBack && list.children.length < left.rows && !older.hidden) await load();
  if (signal.aborted) return;
  fill(root, column(_("Past games"), list, older));
  const screen = byId("screen");
  if (isBack) screen.scrollTop = left.scrollTop;
  signal.addEventListener("abort", () => {
    left = { rows: list.children.length, scrollTop: screen.scrollTop };
  });
}

/** @param {import("../types/history.js").PastGame} game */
function row(game) {
  const name = el("a", { class: "who", href: `#/game/${game.id}` }, el("b", {}, game.title));
  const details = game.details.map((each) => el("span", {}, each));
  const about = el("small", {}, stars(game.stars), ...details);
  return el("li", "past-game", name, ...scoreAndWayIn(game), about);
}
