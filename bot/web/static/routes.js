/** Every screen. Those in `lazy/` are fetched when they are first opened. */

import * as home from "./screens/home.js";
import * as play from "./screens/play.js";
import * as start from "./screens/start.js";
import * as today from "./screens/today.js";

/** @type {Record<string, import("./router.js").Route>} */
export const ROUTES = {
  "": { load: () => home },
  game: { load: () => play, fullScreen: true, numbered: true },
  race: { load: () => play, fullScreen: true, numbered: true },
  today: { load: () => today, fullScreen: true },
  start: { load: () => start, fullScreen: true },
  board: { load: () => start, fullScreen: true, numbered: true },
  challenge: { load: () => import("./lazy/challenge.js"), fullScreen: true, numbered: true },
  challenges: { load: () => import("./lazy/challenges.js") },
  event: { load: () => import("./lazy/event.js") },
  winners: { load: () => import("./lazy/winners.js") },
  review: { load: () => import("./lazy/coach.js"), fullScreen: true, numbered: true },
  watch: { load: () => import("./lazy/watch.js"), fullScreen: true, numbered: true },
  training: { load: () => import("./lazy/training.js") },
  puzzle: { load: () => import("./lazy/puzzle.js"), fullScreen: true },
  lesson: { load: () => import("./lazy/lesson.js"), fullScreen: true },
  spotting: { load: () => import("./lazy/spotting.js"), fullScreen: true },
  leaderboard: { load: () => import("./lazy/leaderboard.js") },
  stats: { load: () => import("./lazy/stats.js") },
  games: { load: () => import("./lazy/past-games.js") },
  help: { load: () => import("./lazy/help.js") },
};
