/** `#/stats`: the player's own figures. */

import { get } from "../api.js";
import { formatNumber, translate } from "../i18n.js";
import { setTitle } from "../router.js";
import { fold, link } from "../ui/controls.js";
import { el, fill, setVariables } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";
import { stars } from "../ui/scores.js";
import { blindSpotCard } from "./blind-spot.js";
import { chartOn } from "./chart.js";

/** @import {Stats} from "../types/stats.js" */

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  setTitle(translate("stats"));
  const { empty, progress, figures, recent, grades, notes, blindSpot } = await get("stats");
  if (empty) {
    const play = link(translate("play"), "/", { primary: true });
    return showMessage(root, translate("stats"), empty, play);
  }
  const tiles = figures.map(({ label, value }) =>
    el("div", "card", el("dt", {}, label), el("dd", {}, value)),
  );
  const column = el(
    "div",
    "column",
    el("h1", {}, translate("stats")),
    progress && progressCard(progress, figures.length === 0),
    notes.length > 0 && el("section", "card stack", ...notes.map((note) => el("p", {}, note))),
    blindSpot && (await blindSpotCard(blindSpot)),
    tiles.length > 0 && el("dl", "tiles", ...tiles),
    recent.length > 0 &&
      el("section", "card", recentDays(recent), grades.length > 0 && byGrade(grades)),
  );
  fill(root, column);
}

/** @param {NonNullable<Stats["progress"]>} progress @param {boolean} isNewcomer */
function progressCard({ title, verdict, chart }, isNewcomer) {
  return el(
    "section",
    { id: "progress", class: "card stack" },
    el("h2", {}, title),
    el("p", {}, verdict),
    chart && chartOn(chart.lines, chart.days, chart.scores, { description: chart.description }),
    chart && el("p", "note", chart.meaning),
    isNewcomer && link(translate("play"), "/", { primary: true }),
  );
}

/** @param {Stats["recent"]} recent */
function recentDays(recent) {
  const most = Math.max(1, ...recent.map(({ score }) => score ?? 0));
  const bars = recent.map(({ date, score }) => {
    const bar = el("li", { title: date }, el("span", "visually-hidden", date), formatScore(score));
    return setVariables(bar, { share: (score ?? 0) / most });
  });
  const ends = new Set([recent[0].date, recent[recent.length - 1].date]);
  return fold(
    translate("recentDays"),
    el("ol", "bars", ...bars),
    el("p", "note ends", ...[...ends].map((date) => el("span", {}, date))),
  );
}

/** @param {Stats["grades"]} grades */
function byGrade(grades) {
  const headings = [translate("difficulty"), translate("you"), translate("server")];
  const rows = grades.map(({ stars: count, grade, own, server }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, stars(count), " ", grade),
      el("td", {}, el("b", {}, formatScore(own))),
      el("td", {}, formatScore(server)),
    ),
  );
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  const table = el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows));
  return fold(translate("meanByGrade"), table);
}

/** @param {number | null} score */
const formatScore = (score) => (score === null ? "–" : formatNumber(score));
