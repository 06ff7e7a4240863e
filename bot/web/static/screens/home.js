/** `#/`: today's games, the open races and practice. */

import { dealPractice, joinRace, openLobby, playToday } from "../actions.js";
import { get } from "../api.js";
import { formatDayAndTime, formatDuration, translate } from "../i18n.js";
import { account } from "../sign-in.js";
import { placeChoice } from "../ui/account.js";
import { challengeRow } from "../ui/challenge-row.js";
import { button, link } from "../ui/controls.js";
import { el, fill, redraw } from "../ui/dom.js";
import { example } from "../ui/example.js";
import { gameRow } from "../ui/game-row.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { practiceOptions } from "../ui/practice-options.js";
import { difficultyButton, finalScore } from "../ui/scores.js";

/** @import {Visit} from "../router.js" */
/** @import {Home, Today} from "../types/home.js" */
/** @import {RaceCard} from "../types/races.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {IconName} from "../ui/icons.js" */

const POLL_MS = 5000;

const oneColumn = matchMedia("(max-width: 700px)");

/** @param {Visit} visit */
export async function open({ root, signal }) {
  const cards = el("div", "home");
  const offline = el("p", { class: "alert", role: "status", hidden: true }, translate("offline"));
  /** Settled on arrival, so that no card moves under a finger. @type {boolean | undefined} */
  let racesFirst;
  const load = async () => {
    const { now: _, ...home } = await get("home");
    racesFirst ??= oneColumn.matches && home.races.length > 0;
    redraw(cards, home, () => draw(home, racesFirst));
  };
  await load();
  if (signal.aborted) return;
  fill(root, el("h1", "visually-hidden", translate("name")), placeChoice(), offline, cards);

  const refresh = async () => {
    if (document.hidden) return;
    const isOnline = await load().then(
      () => true,
      () => false,
    );
    if (isOnline && !offline.hidden) announce(translate("online"));
    offline.hidden = isOnline;
  };
  const poller = setInterval(refresh, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(poller));
  document.addEventListener("visibilitychange", refresh, { signal });
}

/**
 * @param {Omit<Home, "now">} home
 * @param {boolean} [racesFirst] On a phone, an open race would otherwise be out of sight.
 */
function draw(home, racesFirst) {
  const { waiting, challenges, events, today, races, practice, lastClosed, streak } = home;
  const raceCard = card(
    "flag",
    translate("races"),
    races.length
      ? el("ul", "rows", ...races.map(raceRow))
      : el("p", "note", translate("aboutRaces")),
    // It would only join the lobby that is listed above.
    !races.some(({ phase }) => phase === "lobby") &&
      button(translate("newRace"), openLobby, { id: "new-race" }),
  );
  const challengeCard = card(
    "swords",
    translate("challenges"),
    challenges.length
      ? el("ul", "rows", ...challenges.map(challengeRow))
      : el("p", "note", translate("aboutChallenges")),
    link(translate("challenge"), "/challenges", { id: "new-challenge" }),
  );
  const waitingCard = card(
    "swords",
    translate("waitingForYou"),
    el("ul", { class: "rows", id: "waiting" }, ...waiting.map(challengeRow)),
  );
  waitingCard.classList.add("wide");
  const eventCard = card("trophy", translate("events"), el("ul", "rows", ...events.map(eventRow)));
  eventCard.classList.add("wide");
  const eventsFirst = events.some((event) => event.waiting);
  const practiceCard = card(
    "apple",
    translate("practice"),
    practice && el("ul", "rows", gameRow(practice)),
    ...practiceOptions(),
    button(translate("newBoard"), dealPractice, { id: "new-board", primary: !today.length }),
  );
  return [
    waiting.length > 0 && waitingCard,
    eventsFirst && eventCard,
    racesFirst && raceCard,
    ...today.map((game, n) => todayCard(game, n ? 0 : streak)),
    events.length > 0 && !eventsFirst && eventCard,
    account.scope === "server" && !racesFirst && raceCard,
    account.scope === "server" && challengeCard,
    practiceCard,
    card(
      "hint",
      translate("training"),
      el("p", "note", translate("aboutTraining")),
      link(translate("train"), "/training", { id: "train" }),
    ),
    lastClosed && el("ul", "rows card wide", gameRow(lastClosed)),
  ];
}

/**
 * @param {IconName} name
 * @param {string} title
 * @param {...Child} children
 */
const card = (name, title, ...children) =>
  el("section", "card stack", el("h2", {}, icon(name), title), ...children);

/**
 * @param {Today} today
 * @param {number} streak
 */
function todayCard(today, streak) {
  const { kind, title, date, state, rank, players, about, closesAt } = today;
  const id = `play-${kind}`;
  const isOpen = state === "new" || state === "playing";
  const label = isOpen ? translate(state === "new" ? "play" : "continue") : translate("seeResult");
  return el(
    "section",
    { class: "card today", "data-kind": kind },
    el(
      "div",
      "words",
      el(
        "p",
        "date",
        date,
        streak > 1 && el("span", "streak", translate("streak", { count: streak })),
      ),
      el("h2", {}, title),
      difficultyButton(today),
    ),
    el("div", "art", emblem(today)),
    el("p", "about", state === "new" ? about : (rank ?? about)),
    el(
      "div",
      "go",
      state === "spent"
        ? el("b", {}, translate("attemptSpent"))
        : button(label, () => playToday(kind), { id, primary: isOpen }),
      el(
        "p",
        "note",
        players > 0 && el("span", {}, translate("havePlayed", { count: players })),
        !players && state === "new" && el("span", {}, translate("beFirst")),
        el("span", {}, translate("closes", { time: formatDayAndTime(closesAt) })),
      ),
    ),
  );
}

/** The score so far, or else what makes this game what it is. @param {Today} today */
function emblem({ state, score, rules }) {
  if (state === "playing" || state === "over") return finalScore(score);
  if (rules.timer === "none") return example();
  return el("b", "stopwatch", formatDuration(rules.timeLimit / 1000));
}

/** @param {Home["events"][number]} event */
function eventRow({ id, name, summary, waiting }) {
  const options = { id: `event-${id}`, look: "small", primary: waiting };
  return el(
    "li",
    {},
    el("span", "who", el("b", {}, name), el("small", {}, summary)),
    link(translate(waiting ? "play" : "seeChallenge"), `/event/${id}`, options),
  );
}

/** @param {RaceCard} race */
function raceRow({ id, title, phase, minutes, players, host, joined }) {
  const facts = [
    host,
    translate("playerCount", { count: players }),
    translate("minutesShort", { count: minutes }),
  ];
  const options = { id: `race-${id}`, look: "small" };
  const action =
    phase === "lobby" && !joined
      ? button(translate("join"), () => joinRace(id), { ...options, primary: true })
      : link(translate(joined ? "continue" : "watch"), `/race/${id}`, options);
  const detail = el("small", {}, ...facts.map((fact) => fact && el("bdi", {}, fact)));
  return el("li", {}, el("span", "who", el("b", {}, title), detail), action);
}
