/**
 * A hidden board, and the one button that shows it and starts the clock.
 * `#/start/KIND` is today's, and `#/board/ID` is one of a challenge or an event.
 */

import { ApiError, get, post } from "../api.js";
import { GameSession } from "../game/game-session.js";
import { showSheet } from "../game/hud.js";
import { _, formatDuration } from "../i18n.js";
import { redirect } from "../router.js";
import { serverNow } from "../server-clock.js";
import * as sound from "../sound.js";
import { button } from "../ui/controls.js";
import { el, setText } from "../ui/dom.js";
import { example, rule } from "../ui/example.js";
import { buttonRow, note } from "../ui/layout.js";
import { showProblem } from "../ui/message.js";
import { announce, toast } from "../ui/notices.js";
import { ghostSwitch } from "../ui/switches.js";

/** @import {Visit} from "../router.js" */
/** @import {Contest} from "../types/games.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {State} from "../types/socket.js" */
/** @typedef {{game?: number, state?: State}} Started With no game, the clock is not running. */
/** @typedef {`today/${string}` | `boards/${number}`} StartRoute */

const OVERDUE_MS = 2000;
// After this long the player may have looked away, so a press that arrives later starts nothing.
const STARTING_MS = 10_000;

/** @param {Visit} visit */
export async function open(visit) {
  const { root, parts, signal } = visit;
  if (parts[0] === "board") {
    const id = Number(parts[1]);
    const board = await get(`boards/${id}`);
    if (signal.aborted) return;
    if (board.game) return redirect(`/game/${board.game}`);
    return showStart(visit, board, `boards/${id}`);
  }
  const home = await get("home");
  if (signal.aborted) return;
  const today = home.today.find((each) => each.kind === parts[1]);
  if (!today) return showProblem(root, _("That game is turned off in this server."));
  if (today.game) return redirect(`/game/${today.game}`);
  if (today.state === "spent" || !today.hidden) return redirect("/");
  showStart(visit, today, `today/${today.kind}`);
}

/**
 * @param {Visit} visit
 * @param {Contest} today
 * @param {StartRoute} route
 * @param {object} [own] For another screen that shows this one in its place.
 * @param {(visit: Visit) => Promise<void>} [own.reopen]
 * @param {Child[]} [own.heading] It takes the stopwatch's place.
 * @param {Child} [own.secondButton]
 */
export function showStart(visit, today, route, { reopen = open, heading, secondButton } = {}) {
  const { root, signal } = visit;
  const status = el("p", { id: "start-status", class: "note", role: "status" });

  async function start() {
    const onOverdue = () =>
      setText(status, _("No answer yet, and your clock may be running. Asking again…"));
    const { game, state } = await askToStart(today, route, signal, onOverdue).finally(() =>
      setText(status, ""),
    );
    if (signal.aborted) return;
    if (!game) {
      toast(_("Your clock has not started. Press Start when you are ready."));
      return reopen(visit);
    }
    // The clock is running, so the board is shown without waiting for a socket.
    if (state) GameSession.begin({ game }, state);
    redirect(`/game/${game}`);
    announce(_("Go!"));
    sound.started();
  }

  // Once this board has closed, the screen shows the next.
  const watcher = setInterval(() => {
    if (!status.isConnected) clearInterval(watcher);
    else if (serverNow() >= today.closesAt) reopen(visit).catch(() => null);
  }, OVERDUE_MS);

  const summary = el(
    "div",
    "summary",
    ...(heading ?? [el("b", "stopwatch", formatDuration(today.rules.timeLimit / 1000))]),
    el("p", {}, today.about),
    example(),
    note(rule()),
  );
  const go = buttonRow(button(_("Start"), start, { id: "start", primary: true }));
  const actions = el("div", "actions", status, go, secondButton, ghostSwitch());
  showSheet(root, today, el("section", { id: "lobby" }, summary, actions));
}

/**
 * The clock may be running though no answer comes, so this asks until one does.
 * Starting twice gives the same game and clock.
 * @param {Contest} board
 * @param {StartRoute} route
 * @param {AbortSignal} signal
 * @param {() => void} onOverdue
 * @returns {Promise<Started>}
 */
function askToStart({ closesAt, rules }, route, signal, onOverdue) {
  const startBy = Math.floor(Math.min(serverNow() + STARTING_MS, closesAt - rules.timeLimit));
  let asker = 0;
  return new Promise((resolve, reject) => {
    const ask = () => {
      post(route, { start: true, startBy }).then(resolve, (error) => {
        if (!(error instanceof ApiError) || error.wasAnswered) reject(error);
      });
    };
    ask();
    asker = setInterval(() => {
      if (signal.aborted) return resolve({});
      onOverdue();
      ask();
    }, OVERDUE_MS);
  }).finally(() => clearInterval(asker));
}
