/** The card at a game's end: the score, the standings, Share, the review and what to play next. */

import { dealAfter, enter, joinRace, playToday, rematch } from "../actions.js";
import { get, post } from "../api.js";
import { _, formatDayAndTime } from "../i18n.js";
import { account } from "../sign-in.js";
import { button, cross, link } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { el, fill, redraw, setVariables } from "../ui/dom.js";
import { note } from "../ui/layout.js";
import { toast } from "../ui/notices.js";
import { finalScore, scoreList, standingsBox } from "../ui/scores.js";
import { hasGhosts, isTimedPractice } from "./ghosts.js";

/** @import {Action, Game, Result} from "../types/games.js" */
/** @import {Paces} from "../types/ghosts.js" */
/** @import {Home} from "../types/home.js" */
/** @import {Race} from "../types/races.js" */
/** @import {Options} from "../ui/controls.js" */
/** @import {GameSession} from "./game-session.js" */

/** Actions by id, the most wanted first. Any other comes after them. */
const WANTED = ["lessons", "again", "open-review", "share", "table"];
const MOST_IN_VIEW = 3;

export class ResultCard {
  element = el("section", { id: "result", tabindex: -1, "aria-labelledby": "ending" });
  #summary = el("div", "summary");
  #standings = standingsBox(_("Scores"));
  #actions = el("div", "actions");
  /** What else there is to play. @type {Home | null} */
  #home = null;
  #hasAskedForHome = false;
  #chart = el("div", { id: "pace", hidden: true });
  #session;

  /**
   * @param {GameSession} session
   * @param {() => void} dismiss
   */
  constructor(session, dismiss) {
    this.#session = session;
    const close = cross(_("See the board"), dismiss);
    this.element.append(this.#summary, this.#standings, this.#actions, close);
    this.element.hidden = true;
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  }

  update() {
    const { pending, race } = this.#session;
    if (!pending?.result) return;
    const { game, result } = pending;
    const [rows, players] = race ? [race.rows, race.players] : [result.standings, result.players];
    this.#standings.hidden = !rows.length && !isTimedPractice(game);
    redraw(this.#summary, [game, race?.phase, race?.series], () => summary(game, result, race));
    redraw(this.#standings, [rows, players], () => [scoreList(rows, players), this.#chart]);
    // A button that is drawn again under a finger loses the press, so only what they show counts.
    const offered = [result.actions, result.next, race?.phase, race?.rematch];
    redraw(this.#actions, [offered, this.#home], () => {
      const next = this.#nextStep(game, result, race);
      const others = this.#otherSteps(game, result, next?.id);
      return [el("div", "buttons others", ...others), next];
    });
    if (game.rules.ranked && !race && account.scope === "server") this.#askForHome();
  }

  /** @param {Paces} paces */
  async showChart(paces) {
    const chart = (await import("../lazy/chart.js").catch(() => null))?.paceChart(paces);
    fill(this.#chart, chart);
    this.#chart.hidden = !chart;
  }

  async #askForHome() {
    if (this.#hasAskedForHome) return;
    this.#hasAskedForHome = true;
    // Without it the card still offers practice.
    this.#home = await get("home").catch(() => null);
    this.update();
  }

  /**
   * The one thing to do next.
   * @param {Game} game
   * @param {Result} result
   * @param {Race | null} race
   */
  #nextStep(game, result, race) {
    const primary = { id: "next", primary: true };
    if (race) {
      const label = race.rematch ? _("Join the rematch") : _("Rematch");
      return race.phase === "over" ? button(label, () => rematch(race.id), primary) : null;
    }
    if (result.next) return control(result.next, game, primary);
    const today = this.#home?.today.find(
      ({ kind, state }) => kind !== game.kind && (state === "new" || state === "playing"),
    );
    if (today) {
      const parts = { game: today.title };
      const label = today.state === "new" ? _("Play {game}", parts) : _("Continue {game}", parts);
      return button(label, () => playToday(today.kind), primary);
    }
    const lobby = this.#home?.races.find(({ phase }) => phase === "lobby");
    if (!lobby) return practise(game, { primary: true });
    return button(_("Join {game}", { game: lobby.title }), () => joinRace(lobby.id), primary);
  }

  /**
   * The likeliest few, and a button for the rest and for the chart, which may not fit on the card.
   * @param {Game} game
   * @param {Result} result
   * @param {string} [nextId]
   */
  #otherSteps(game, result, nextId) {
    const restart = () => this.#session.change({ do: "restart" });
    /** @type {HTMLElement[]} */
    const all = result.actions.map((each) => control(each, game));
    if (game.rules.undo) all.push(button(_("Try again"), restart, { id: "again" }));
    if (game.rules.ranked && nextId === "next") all.push(practise(game, { icon: "apple" }));
    const place = (/** @type {HTMLElement} */ { id }) => [...WANTED, id].indexOf(id);
    all.sort((a, b) => place(a) - place(b));
    if (all.length <= MOST_IN_VIEW && !hasGhosts(game)) return all;

    const rest = all.splice(MOST_IN_VIEW - 1);
    const showRest = () => {
      const chart = this.#chart.firstChild?.cloneNode(true);
      const list = el("div", "other-steps", ...rest);
      const dialog = openDialog(this.#session.title, chart, list);
      list.onclick = () => dialog.close();
    };
    return [...all, button(_("More"), showRest, { id: "more" })];
  }
}

/**
 * @param {Game} game
 * @param {Options} options
 */
const practise = (game, options) =>
  button(_("Practice"), () => dealAfter(game), { ...options, id: "practise" });

/**
 * @param {Game} game
 * @param {Result} result
 * @param {Race | null} race
 */
function summary(game, result, race) {
  const { score, rules, closesAt, bestKnown, reviewAt } = game;
  // The solver had no clock, so a timed score is not shown as a share of its score.
  const wasTimed = rules.timer !== "none" && closesAt !== null;
  const share = bestKnown && !wasTimed && `${(100 * score) / bestKnown}%`;
  const isWaiting = race?.phase === "running";
  const time = score > 0 && !isWaiting && reviewAt && formatDayAndTime(reviewAt);
  const reviewLater = time && _("The review opens {time}, when this board closes.", { time });
  const whyNoBest = _(
    "A personal best needs a random board with no stars chosen, timed from first sight, with no undo, hint or restart.",
  );
  const rank = result.rank && el("span", { id: "rank" }, result.rank);
  const verdict = result.verdict && el("span", { id: "verdict" }, result.verdict);
  return [
    el("h2", { id: "ending" }, result.ending),
    finalScore(score, "final-score"),
    share && setVariables(el("div", "meter"), { share }),
    el("p", "facts", rank, verdict),
    result.record && el("p", { id: "record" }, result.record),
    isTimedPractice(game) && !game.unaided && note(whyNoBest),
    race?.series && el("p", { id: "series" }, race.series),
    result.note && note(result.note),
    isWaiting && note(_("Others are still racing. The review and the rematch come at the end.")),
    reviewLater && el("p", { id: "review-later", class: "note" }, reviewLater),
  ];
}

/**
 * The actions for which the page does more than post and go where it is told.
 * @type {Record<string, (game: Game) => unknown>}
 */
const PRESSES = { share, "new-board": dealAfter };

/**
 * @param {Action} action
 * @param {Game} game
 * @param {Options} [options]
 */
function control({ id, label, icon, path, post: route }, game, options = { id }) {
  const shown = { ...options, icon: /** @type {Options["icon"]} */ (icon) };
  if (path) return link(label, path, shown);
  const press = PRESSES[id] ?? (() => enter(/** @type {keyof Posts} */ (route)));
  return button(label, () => press(game), shown);
}

/** @param {Game} game */
async function share({ id }) {
  const { posted, message, text } = await post(`games/${id}/share`);
  try {
    if (!posted) await navigator.clipboard.writeText(text);
    toast(message);
  } catch {
    // Safari refuses the clipboard this long after a press, and so may a frame or plain HTTP.
    const label = _("Result");
    const box = el("textarea", { readonly: true, rows: 4, "aria-label": label }, text);
    openDialog(_("Share"), el("p", {}, _("Copy this, and paste it where you like.")), box);
    box.select();
  }
}
