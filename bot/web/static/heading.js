/** Above the board: the game's name, score and clock, and a race's lobby and scores. */

import { byId, make, reveal, say, write } from "./dom.js";
import { bump } from "./effects.js";
import { curtain } from "./notices.js";

/** @import {Game, Race, Standing, State} from "./types.js" */

const MOST_STARS = 5;
const PRACTICE_MS = 120_000;
const HURRY_MS = 10_000;
const TICK_MS = 100;

/** @type {State | null} */
let state = null;
// The device's own clock may be wrong, so time is counted from the server's last word.
let heardAt = 0;
let ticker = 0;

/** @param {State | null} latest */
export function follow(latest) {
  state = latest;
  heardAt = performance.now();
  const { game, race, title } = state ?? { game: null, race: null, title: say("name") };
  write("title", title);
  document.title = state ? `${title} · ${say("name")}` : title;
  document.body.dataset.game = game?.kind ?? "";
  reveal({ stars: game, par: game, tally: game, racers: race, timer: false, fuse: false });
  if (game) showGrade(game);
  if (race) byId("racers").replaceChildren(...race.rows.map(standing));
  tick();
}

/** @param {number} score */
export function showScore(score) {
  if (score > Number(byId("score").textContent)) bump(byId("score"));
  write("score", score);
}

/** @param {Standing} row */
export function standing({ name, own, rank, score }) {
  const item = make("li", own ? "standing own" : "standing", make("bdi", "", name));
  if (rank) {
    item.prepend(make("span", "place", `#${rank}`));
    item.append(make("b", "", score.toLocaleString()));
  }
  return item;
}

/** @param {Game} game */
function showGrade({ stars, par }) {
  byId("stars").replaceChildren(make("b", "", "★".repeat(stars)), "★".repeat(MOST_STARS - stars));
  byId("stars").setAttribute("aria-label", say("stars", { stars }));
  write("par", par === null ? say("parPending") : say("par", { par }));
}

function tick() {
  clearTimeout(ticker);
  if (!state) return;
  const { game, race } = state;
  const now = state.now + performance.now() - heardAt;
  const isTimed = game?.closesAt && game.kind !== "daily" && !game.result;
  if (isTimed) showTime(Number(game.closesAt) - now, race ? race.minutes * 60_000 : PRACTICE_MS);
  else if (race && !game) showWait(race, now);
  if (isTimed || race?.phase === "countdown") ticker = setTimeout(tick, TICK_MS);
}

/**
 * @param {number} left
 * @param {number} whole
 */
function showTime(left, whole) {
  const seconds = Math.max(0, Math.ceil(left / 1000));
  write("timer", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  byId("fuse").style.setProperty("--left", `${(100 * left) / whole}%`);
  for (const id of ["timer", "fuse"]) byId(id).classList.toggle("hurry", left <= HURRY_MS);
  reveal({ timer: true, fuse: true });
}

/**
 * @param {Race} race
 * @param {number} now
 */
function showWait({ phase, minutes, opensAt }, now) {
  if (phase === "expired") return curtain(say("lobbyExpired"), say("lobbyExpiredDetail"));
  const detail = say("lobbyDetail", { minutes });
  if (opensAt === null) return curtain(say("lobby"), detail);
  const count = String(Math.max(1, Math.ceil((opensAt - now) / 1000)));
  if (count !== byId("emblem").textContent) bump(byId("emblem"));
  curtain(say("getReady"), detail, count);
}
