/** `#/`: what to play now. */

import { joinRace, openLobby, playToday } from "../actions.js";
import { get } from "../api.js";
import { _, formatDayAndTime, formatDuration, ngettext, pgettext } from "../i18n.js";
import { account } from "../sign-in.js";
import { repeat } from "../timers.js";
import { placeChoice } from "../ui/account.js";
import { button, link } from "../ui/controls.js";
import { el, fill, redraw } from "../ui/dom.js";
import { example } from "../ui/example.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { chooseNewBoard } from "../ui/practice-options.js";
import { challengeRow, eventRow, gameRow, rowName } from "../ui/rows.js";
import { difficultyButton, finalScore } from "../ui/scores.js";

/** @import {Visit} from "../router.js" */
/** @import {Home, Today} from "../types/home.js" */
/** @import {RaceCard} from "../types/races.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {IconName} from "../ui/icons.js" */

const POLL_MS = 5000;

/** @param {Visit} visit */
export async function open({ root, signal }) {
  const cards = el("div", "home");
  const offline = el("p", { class: "alert", role: "status", hidden: true });
  offline.textContent = _("Offline. Reconnecting…");
  /** Settled on arrival, so that no card moves under a finger. @type {boolean | undefined} */
  let racesFirst;
  const load = async () => {
    const { now: _now, ...home } = await get("home");
    racesFirst ??= home.races.length > 0;
    redraw(cards, home, () => draw(home, racesFirst));
    return true;
  };
  await load();
  if (signal.aborted) return;
  fill(root, el("h1", "visually-hidden", _("Apple Game")), placeChoice(), offline, cards);

  const refresh = async () => {
    if (document.hidden) return;
    const isOnline = await load().catch(() => false);
    if (isOnline && !offline.hidden) announce(_("Back online."));
    offline.hidden = isOnline;
  };
  repeat(refresh, POLL_MS, signal);
  document.addEventListener("visibilitychange", refresh, { signal });
}

/**
 * What is waiting, today's boards, a game now, training, and last what needs no playing.
 * @param {Omit<Home, "now">} home
 * @param {boolean} [racesFirst]
 */
function draw(home, racesFirst) {
  const { waiting, lastChallenge, events, today, races, practice, lastClosed, streak } = home;
  const hasFriends = account.scope === "server";
  // A new race would only join the lobby that is listed already.
  const offersRace = hasFriends && !races.some(({ phase }) => phase === "lobby");
  const look = "small";
  const deal = { id: "new-board", look, primary: !today.length };
  const newBoard = button(_("New board"), () => chooseNewBoard(), deal);
  const newRace = button(_("New race"), openLobby, { id: "new-race", look });
  const invite = link(pgettext("button", "Challenge"), "/challenges", {
    id: "new-challenge",
    look,
  });
  const train = link(_("Train"), "/training", { id: "train", look });
  return [
    list("waiting", [
      ...(racesFirst ? races.map(raceRow) : []),
      ...waiting.map(challengeRow),
      ...events.filter((event) => event.waiting).map(eventRow),
    ]),
    ...today.map((game, n) => todayCard(game, n ? 0 : streak)),
    list("ways", [
      practice && gameRow(practice),
      way("apple", _("Practice"), _("Any board, with undo and hints"), newBoard),
      ...(racesFirst ? [] : races.map(raceRow)),
      offersRace && way("flag", _("Races"), _("Everyone at once, on one board"), newRace),
      hasFriends && way("swords", _("Challenges"), _("You play now, and a friend later"), invite),
      way("hint", _("Training"), _("Five minutes of puzzles and drills"), train),
    ]),
    list("lately", [
      ...events.filter((event) => !event.waiting).map(eventRow),
      lastChallenge && challengeRow(lastChallenge),
      lastClosed && gameRow(lastClosed),
    ]),
  ];
}

/**
 * @param {string} id
 * @param {Child[]} rows
 */
const list = (id, rows) => rows.some(Boolean) && el("ul", { id, class: "rows card wide" }, ...rows);

/**
 * A way to play that is always there.
 * @param {IconName} name
 * @param {string} title
 * @param {string} about
 * @param {Child} action
 */
const way = (name, title, about, action) => el("li", {}, icon(name), rowName(title, about), action);

/**
 * @param {Today} today
 * @param {number} streak
 */
function todayCard(today, streak) {
  const { kind, title, state, rank, players, about, closesAt } = today;
  const isOpen = state === "new" || state === "playing";
  const labels = { new: _("Play"), playing: _("Continue"), over: _("My result") };
  const wayIn =
    state === "spent"
      ? el("b", {}, _("You have had today's attempt."))
      : button(labels[state], () => playToday(kind), { id: `play-${kind}`, primary: isOpen });
  const played = ngettext("{count} has played", "{count} have played", players);
  const facts = [
    streak > 1 && el("b", {}, ngettext("{count}-day streak", "{count}-day streak", streak)),
    isOpen && players > 0 && el("span", {}, played),
    el("span", {}, _("Closes {time}", { time: formatDayAndTime(closesAt) })),
  ];
  return el(
    "section",
    { class: "card today", "data-kind": kind },
    el("div", "words", el("h2", {}, title), difficultyButton(today)),
    el("div", "art", emblem(today)),
    el("p", "about", state === "new" ? about : (rank ?? about)),
    el("div", "go", wayIn, el("p", "note", ...facts)),
  );
}

/** The score so far, or else what makes this game what it is. @param {Today} today */
function emblem({ state, score, rules }) {
  if (state === "playing" || state === "over") return finalScore(score);
  if (rules.timer === "none") return example();
  return el("b", "stopwatch", formatDuration(rules.timeLimit / 1000));
}

/** @param {RaceCard} race */
function raceRow({ id, title, phase, minutes, players, host, joined }) {
  const facts = [
    host,
    ngettext("{count} player", "{count} players", players),
    ngettext("{count} min", "{count} min", minutes),
  ];
  const options = { id: `race-${id}`, look: "small" };
  const action =
    phase === "lobby" && !joined
      ? button(_("Join"), () => joinRace(id), { ...options, primary: true })
      : link(joined ? _("Continue") : _("Watch"), `/race/${id}`, options);
  return el("li", {}, rowName(title, ...facts.map((fact) => fact && el("bdi", {}, fact))), action);
}
