/** `#/leaderboard?game=&period=&day=&page=`: the server's tables. */

import { enter } from "../actions.js";
import { get } from "../api.js";
import { translate } from "../i18n.js";
import { replacePath, setTitle } from "../router.js";
import { button, choice, link } from "../ui/controls.js";
import { el, fill, redraw } from "../ui/dom.js";
import { scoreList } from "../ui/scores.js";

/** @import {Table} from "../types/leaderboards.js" */
/** @typedef {(changes: Record<string, string | number | null>) => Promise<void>} Load */

/** @param {import("../router.js").Visit} visit */
export async function open({ root, query, signal }) {
  setTitle(translate("leaderboard"));
  const column = el("div", "column");
  let latest = 0;
  // `query` is the table last asked for, which may not have come.
  let shown = query;

  /** @type {Load} */
  async function load(changes) {
    const wanted = new URLSearchParams(query);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) wanted.delete(name);
      else wanted.set(name, String(value));
    }
    query = wanted;
    const request = ++latest;
    const table = await get("leaderboard", wanted).catch((error) => {
      if (request === latest) query = shown;
      throw error;
    });
    if (signal.aborted || request !== latest) return;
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
  const { title, subtitle, games, rows, page, pages, earlier, later, closedSprint } = table;
  /** @type {[string, string][]} */
  const periods = [
    ["day", translate("day")],
    ["week", translate("week")],
    ["month", translate("month")],
    ["all", translate("all")],
    ["skill", translate("skill")],
  ];
  /**
   * @param {"back" | "next"} icon
   * @param {string} label
   * @param {string} name
   * @param {string | number | null} value Null if there is nothing that way.
   */
  const step = (icon, label, name, value) => {
    const action = () => load({ page: null, [name]: value });
    const arrow = button(label, action, { id: `${name}-${icon}`, icon, look: "icon-only" });
    arrow.disabled = value === null;
    return arrow;
  };
  const hasDates = table.period !== "skill";
  const heading = el(
    "div",
    hasDates ? "stepper" : "stack",
    hasDates && step("back", translate("earlier"), "day", earlier),
    el("div", {}, el("h2", {}, title), subtitle && el("p", "note", subtitle)),
    hasDates && step("next", translate("later"), "day", later),
  );
  const pager = el(
    "div",
    "stepper",
    step("back", translate("previous"), "page", page > 1 ? page - 1 : null),
    el("p", "note", translate("pageOf", { page, pages })),
    step("next", translate("next"), "page", page < pages ? page + 1 : null),
  );
  const nobody = el(
    "div",
    "message",
    el("p", {}, table.empty),
    link(translate("play"), "/", { primary: true }),
  );
  return [
    el("h1", {}, translate("leaderboard")),
    games.length > 1 &&
      choice(
        "game",
        translate("game"),
        games.map(({ kind, label }) => [kind, label]),
        table.game,
        (game) => load({ game, page: null }),
      ),
    choice("period", translate("period"), periods, table.period, (period) =>
      load({ period, day: null, page: null }),
    ),
    el(
      "section",
      { id: "leaders", class: "card stack" },
      heading,
      rows.length ? scoreList(rows) : nobody,
      pages > 1 && pager,
      closedSprint !== null &&
        button(translate("raceTheGhosts"), () => enter(`sprints/${closedSprint}/race-ghosts`), {
          id: "race-ghosts",
          icon: "timer",
        }),
    ),
    link(translate("pastWinners"), "/winners", { id: "winners", look: "quiet", icon: "trophy" }),
  ];
}
