/** `#/event/ID`: an event's boards to play, and its live table. */

import { get } from "../api.js";
import { _, formatNumber } from "../i18n.js";
import { redirect } from "../router.js";
import { poll } from "../timers.js";
import { link } from "../ui/controls.js";
import { el, fill, redraw } from "../ui/dom.js";
import { note } from "../ui/layout.js";
import { rowName } from "../ui/rows.js";
import { scoreList, stars } from "../ui/scores.js";
import { pager } from "./stepper.js";

/** @import {Event} from "../types/events.js" */
/** @import {Contest} from "../types/games.js" */

const POLL_MS = 5000;

/** @param {import("../router.js").Visit} visit */
export async function open({ root, parts, signal }) {
  const id = Number(parts[1]);
  if (!Number.isSafeInteger(id)) return redirect("/winners");
  const [heading, boards, table] = [el("div", "stack"), el("div"), el("div")];
  let shownPage = 1;

  /** @param {number} page */
  async function load(page) {
    shownPage = page;
    const event = await get(`events/${id}`, { page: String(page) });
    if (page !== shownPage) return;
    const { name, status, about } = event;
    // Each part is drawn alone, so that a change in the table loses no press on a board.
    redraw(heading, [name, status, about], () => [
      el("h1", {}, el("bdi", {}, name)),
      el("p", { id: "event-status" }, el("b", {}, status)),
      about && note(about),
    ]);
    boards.hidden = !event.boards.length;
    redraw(boards, event.boards, () => [boardList(event.boards)]);
    table.hidden = !event.extent;
    redraw(table, event, () => [standings(event, load)]);
  }

  await load(1);
  if (signal.aborted) return;
  const past = link(_("Past winners"), "/winners", { look: "quiet", icon: "trophy" });
  fill(root, el("div", "column", heading, boards, table, past));
  poll(() => load(shownPage), POLL_MS, signal);
}

/** @param {Contest[]} boards */
function boardList(boards) {
  const next = boards.find(({ game, over }) => game && !over) ?? boards.find(({ game }) => !game);
  const rows = boards.map((board) => {
    const { id, title, game, over, score } = board;
    const name = rowName(title, stars(board.stars));
    const options = { id: `board-${id}`, look: "small", primary: board === next };
    if (!game)
      return el("li", {}, name, board === next && link(_("Play"), `/board/${id}`, options));
    const wayIn = link(over ? _("Result") : _("Continue"), `/game/${game}`, options);
    return el("li", {}, name, el("b", {}, formatNumber(score)), wayIn);
  });
  return el("ul", "rows card", ...rows);
}

/**
 * @param {Event} event
 * @param {(page: number) => Promise<void>} load
 */
function standings({ rows, extent, page, pages, notes }, load) {
  return el(
    "section",
    { id: "event-standings", class: "card stack" },
    el("div", {}, el("h2", {}, _("Standings")), el("p", "note", extent)),
    rows.length > 0 && scoreList(rows),
    pager({ page, pages }, load),
    ...notes.map(note),
  );
}
