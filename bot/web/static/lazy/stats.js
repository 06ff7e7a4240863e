/** `#/stats`: the player's own figures. */

import { get } from "../api.js";
import { boardPicture } from "../board/board.js";
import { _, formatNumber } from "../i18n.js";
import { link, playLink } from "../ui/controls.js";
import { el, fill, setVariables } from "../ui/dom.js";
import { card, column, fold, note, paragraphs } from "../ui/layout.js";
import { showMessage } from "../ui/message.js";
import { stars } from "../ui/scores.js";
import { lineChart } from "./chart.js";

/** @import {Stats} from "../types/stats.js" */
/** @import {BlindSpot} from "../types/training.js" */

/** @param {import("../router.js").Visit} visit */
export async function open({ root }) {
  const { empty, progress, figures, recent, grades, notes, blindSpot } = await get("stats");
  if (empty) return showMessage(root, _("My stats"), empty, playLink());
  const tiles = figures.map(({ label, value }) =>
    el("div", "card", el("dt", {}, label), el("dd", {}, value)),
  );
  const content = column(
    _("My stats"),
    progress && progressCard(progress, figures.length === 0),
    notes.length > 0 && el("section", "card stack", ...paragraphs(notes)),
    blindSpot && blindSpotCard(blindSpot),
    tiles.length > 0 && el("dl", "tiles", ...tiles),
    recent.length > 0 &&
      el("section", "card", recentDays(recent), grades.length > 0 && byGrade(grades)),
  );
  fill(root, content);
}

/** @param {NonNullable<Stats["progress"]>} progress @param {boolean} isNewcomer */
function progressCard({ title, verdict, chart }, isNewcomer) {
  return el(
    "section",
    { id: "progress", class: "card stack" },
    el("h2", {}, title),
    el("p", {}, verdict),
    chart && lineChart(chart.lines, chart.days, chart.scores, { description: chart.description }),
    chart && note(chart.meaning),
    isNewcomer && playLink(),
  );
}

/** The shape of move that the player is slowest to see. @param {BlindSpot} blindSpot */
function blindSpotCard({ title, text, example, altText }) {
  if (!example) return card(title, el("p", {}, text));
  const board = boardPicture(altText, example.window);
  board.show(example.cells);
  for (const [, move] of example.marks) board.mark("better", move);
  const drill = link(_("Drill it in Spotting"), "/spotting", { primary: true });
  return card(title, el("p", {}, text), el("div", { id: "blind-spot" }, board.element), drill);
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
    _("Recent days"),
    el("ol", "bars", ...bars),
    el("p", "note ends", ...[...ends].map((date) => el("span", {}, date))),
  );
}

/** @param {Stats["grades"]} grades */
function byGrade(grades) {
  const headings = [_("Difficulty"), _("You"), _("Server")];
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
  return fold(_("Mean score by difficulty"), table);
}

/** @param {number | null} score */
const formatScore = (score) => (score === null ? "–" : formatNumber(score));
