/** `#/leaderboard?game=&period=&day=&page=`: the server's tables. */

import { enter } from "../actions.js";
import { get } from "../api.js";
import { _ } from "../i18n.js";
import { replacePath } from "../router.js";
import { button, choice, link, playLink } from "../ui/controls.js";
import { el, fill, redraw } from "../ui/dom.js";
import { note } from "../ui/layout.js";
import { scoreList } from "../ui/scores.js";
import { pager, stepper } from "./stepper.js";

/** @import {Table} from "../types/leaderboards.js" */
/** @typedef {(changes: Record<string, string | number | null>) => Promise<void>} Load */

/** @param {import("../router.js").Visit} visit */
export async function open({ root, query, signal }) {
  const column = el("div", "column");
  // `query` is the table last asked for, which may not have come.
  let shown = query;

  /** @type {Load} */
  async function load(changes) {
    const wanted = new URLSearchParams(query);
    // Any other change leads to a first page.
    if (Object.keys(changes).length) wanted.delete("page");
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) wanted.delete(name);
      else wanted.set(name, String(value));
    }
    query = wanted;
    const table = await get("leaderboard", wanted).catch((error) => {
      if (query === wanted) query = shown;
      throw error;
    });
    if (signal.aborted || query !== wanted) return;
    shown = wanted;
    replacePath(query.toString() ? `/leaderboard?${query}` : "/leaderboard");
    redraw(column, table, () => draw(table, load));
  }

  await load({});
  fill(root, column);
}

/**
 * @param {Table} table
 * @param {Load} load
 */
function draw(table, load) {
  const { title, subtitle, games, rows, earlier, later, closedSprint } = table;
  /** @type {[string, string][]} */
  const periods = [
    ["day", _("Day")],
    ["week", _("Week")],
    ["month", _("Month")],
    ["all", _("All time")],
    ["skill", _("Skill")],
  ];
  const words = el("div", {}, el("h2", {}, title), subtitle && note(subtitle));
  const heading =
    table.period === "skill"
      ? el("div", "stack", words)
      : stepper("day", words, { back: [_("Earlier"), earlier], next: [_("Later"), later] }, (day) =>
          load({ day }),
        );
  const nobody = el("div", "message", el("p", {}, table.empty), playLink());
  /** @type {[string, string][]} */
  const kinds = games.map(({ kind, label }) => [kind, label]);
  return [
    el("h1", {}, _("Leaderboard")),
    kinds.length > 1 && choice("game", _("Game"), kinds, table.game, (game) => load({ game })),
    choice("period", _("Period"), periods, table.period, (period) => load({ period, day: null })),
    el(
      "section",
      { id: "leaders", class: "card stack" },
      heading,
      rows.length ? scoreList(rows) : nobody,
      pager(table, (page) => load({ page })),
      closedSprint !== null &&
        button(_("Race that day's ghosts"), () => enter(`sprints/${closedSprint}/race-ghosts`), {
          id: "race-ghosts",
          icon: "timer",
        }),
    ),
    link(_("Past winners"), "/winners", { id: "winners", look: "quiet", icon: "trophy" }),
  ];
}
