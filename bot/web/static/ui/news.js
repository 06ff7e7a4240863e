/** On every screen: that a race which the player joined has started, and who has passed them. */

import { ApiError, credentials, get, post } from "../api.js";
import { _ } from "../i18n.js";
import { account } from "../sign-in.js";
import * as sound from "../sound.js";
import { cross, link } from "./controls.js";
import { el, redraw } from "./dom.js";
import { announce } from "./notices.js";

/** @import {JoinedRace, Overtaking} from "../types/news.js" */

// The countdown is 10 seconds. The slower look finds a race that was joined somewhere else.
const POLL_IN_LOBBY_MS = 2000;
const POLL_MS = 20_000;
const OVERTAKEN_MS = 12_000;

// It floats, so that no board moves under a finger.
const banner = el("aside", { id: "news", hidden: true });
/** @type {JoinedRace[]} */
let joined = [];
/** @type {Set<number>} The races whose start needs no more telling. */
const told = new Set();
/** @type {Overtaking[]} They take turns, as two at once would cover part of a board. */
const overtakings = [];
let turnTimer = 0;
let timer = 0;

export function followNews() {
  if (!banner.isConnected) {
    document.body.append(banner);
    addEventListener("hashchange", () => {
      draw();
      askForRaces();
    });
    document.addEventListener("visibilitychange", () => document.hidden || askForAll());
  }
  askForAll();
}

function askForAll() {
  askForRaces();
  ask(async () => {
    overtakings.push(...(await post("overtaken")));
  });
}

async function askForRaces() {
  const isWaiting = () => joined.some(({ phase }) => phase === "lobby");
  if (!document.hidden || isWaiting()) {
    await ask(async () => {
      joined = await get("joined-races");
    });
  }
  clearTimeout(timer);
  timer = setTimeout(askForRaces, isWaiting() && !isAtRace() ? POLL_IN_LOBBY_MS : POLL_MS);
}

/** The screen itself says when the server is out of reach. @param {() => Promise<void>} question */
async function ask(question) {
  if (account.scope !== "server" || !credentials.token) return;
  try {
    await question();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  draw();
}

/** @param {JoinedRace} race */
const isShown = ({ id, game }) => [`#/race/${id}`, `#/game/${game}`].includes(location.hash);
const isAtRace = () => joined.some(isShown);

function draw() {
  const started = joined.filter(({ phase }) => phase !== "lobby");
  for (const race of started.filter(isShown)) told.add(race.id);
  const race = started.find(({ id }) => !told.has(id));
  const news = race
    ? {
        text: _("{race} has started!", { race: race.title }),
        label: _("Go to the race"),
        path: `/race/${race.id}`,
      }
    : overtakings[0] && { ...overtakings[0], label: _("Leaderboard") };
  banner.hidden = !news;
  redraw(banner, news ?? null, () => {
    clearTimeout(turnTimer);
    if (!news) return [];
    announce(news.text);
    const dismiss = () => {
      if (race) told.add(race.id);
      else overtakings.shift();
      draw();
    };
    const options = { id: "follow-news", primary: true, look: "small" };
    const follow = link(news.label, news.path, options);
    if (race) sound.started();
    else {
      turnTimer = setTimeout(dismiss, OVERTAKEN_MS);
      follow.onclick = () => setTimeout(dismiss);
    }
    return [el("p", {}, news.text), follow, cross(_("Dismiss"), dismiss)];
  });
}
