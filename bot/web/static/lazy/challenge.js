/** `#/challenge/ID`: the Start screen for a player who has yet to play, and then how it stands. */

import { enter } from "../actions.js";
import { ApiError, get, post } from "../api.js";
import { showSheet } from "../game/hud.js";
import { _, formatDayAndTime } from "../i18n.js";
import { redirect } from "../router.js";
import { showStart } from "../screens/start.js";
import { poll } from "../timers.js";
import { button, link } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { buttonRow, note, paragraphs } from "../ui/layout.js";
import { scoreList } from "../ui/scores.js";

/** @import {Visit} from "../router.js" */
/** @import {Challenge} from "../types/challenges.js" */

const POLL_MS = 3000;

/** @param {Visit} visit */
export async function open(visit) {
  const id = Number(visit.parts[1]);
  const challenge = await get(`challenges/${id}`);
  if (visit.signal.aborted) return;
  if (challenge.playing) return redirect(`/game/${challenge.game}`);
  /** @type {string | null} */
  let obstacle = null;
  const board =
    challenge.waiting &&
    (await get(`boards/${challenge.board}`).catch((error) => {
      if (!(error instanceof ApiError) || error.isTemporary) throw error;
      obstacle = error.message;
    }));
  if (visit.signal.aborted) return;
  if (!board) return showStanding(visit, challenge, obstacle);
  const callOff = callOffButton(challenge, (after) => showStanding(visit, after, null));
  showStart(visit, board, `boards/${board.id}`, {
    reopen: open,
    heading: [el("h2", {}, challenge.who), el("p", { id: "to-beat" }, challenge.summary)],
    secondButton: callOff,
  });
}

/**
 * @param {Visit} visit
 * @param {Challenge} first
 * @param {string | null} obstacle Why the player cannot start it.
 */
function showStanding({ root, signal }, first, obstacle) {
  if (signal.aborted) return;
  const summary = el("div", "summary");
  const actions = el("div", "actions");
  /** @param {Challenge} challenge */
  const show = (challenge) => {
    const { playing, game, canWatch, canCancel, canRematch } = challenge;
    redraw(summary, challenge, () => standing(challenge, obstacle));
    redraw(actions, [playing, game, canWatch, canCancel, canRematch], () =>
      buttons(challenge, show),
    );
  };
  show(first);
  showSheet(root, first, el("section", { id: "lobby" }, summary, actions));
  poll(() => get(`challenges/${first.id}`).then(show), POLL_MS, signal);
}

/**
 * @param {Challenge} challenge
 * @param {string | null} obstacle
 */
const standing = ({ who, summary, rows, players, notes, closesAt }, obstacle) => [
  note(who),
  el("h2", { id: "standing" }, obstacle ?? summary),
  rows.length > 0 && scoreList(rows, players),
  ...paragraphs(notes),
  closesAt !== null && note(_("Closes {time}", { time: formatDayAndTime(closesAt) })),
];

/**
 * @param {Challenge} challenge
 * @param {(after: Challenge) => void} show
 */
function buttons(challenge, show) {
  const { id, game, playing, canWatch, canRematch } = challenge;
  const primary = { id: "next", primary: true };
  const next =
    (playing && link(_("Continue"), `/game/${game}`, primary)) ||
    (canRematch && button(_("Rematch"), () => enter(`challenges/${id}/rematch`), primary));
  const quiet = { look: "quiet" };
  return [
    buttonRow(
      canWatch && link(_("Watch both games"), `/watch/${game}`, quiet),
      game !== null && !playing && link(_("My result"), `/game/${game}`, quiet),
      callOffButton(challenge, show),
    ),
    buttonRow(link(_("Home"), "/", { id: "home", primary: !next }), next),
  ];
}

/**
 * @param {Challenge} challenge
 * @param {(after: Challenge) => void} show
 */
function callOffButton({ id, canCancel, canDecline }, show) {
  if (!canCancel && !canDecline) return null;
  const label = canCancel ? _("Cancel challenge") : _("Decline");
  const callOff = async () => show(await post(`challenges/${id}/call-off`));
  return button(label, callOff, { id: "call-off", look: "quiet" });
}
