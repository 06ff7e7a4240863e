/** `#/games`: the player's own games, newest first. */

import { get } from "../api.js";
import { translate } from "../i18n.js";
import { setTitle } from "../router.js";
import { button, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { gameRow } from "../ui/game-row.js";
import { showMessage } from "../ui/message.js";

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
    const rows = games.map(gameRow);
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
