/** `#/game/ID` and `#/race/ID`: the lobby, the board and the result, as the game moves on. */

import { dealAfter, rematch } from "../actions.js";
import { GameSession } from "../game/game-session.js";
import { GameView } from "../game/game-view.js";
import { LobbyView } from "../game/lobby-view.js";
import { _ } from "../i18n.js";
import { account } from "../sign-in.js";
import * as sound from "../sound.js";
import { repeat } from "../timers.js";
import { attempt, link } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { showMessage, showProblem } from "../ui/message.js";
import { announce } from "../ui/notices.js";

/** @import {Visit} from "../router.js" */

const TICK_MS = 100;

/** @param {Visit} visit */
export function open({ root, parts: [type, number], signal }) {
  const id = Number(number);
  /** @type {GameView | LobbyView | null} */
  let view = null;
  /** @type {string | null} */
  let shownOutage = null;
  // Someone who comes back to an old result is offered its rematch, but is not carried off again.
  let awaitsRematch = false;
  let isDealing = false;

  const session = GameSession.watch(type === "race" ? { race: id } : { game: id }, update, signal);
  repeat(() => view?.tick(), TICK_MS, signal);
  addEventListener("preferences", update, { signal });
  addEventListener("keydown", dealOnKey, { signal });
  addEventListener("resize", update, { signal });
  document.addEventListener("visibilitychange", update, { signal });
  update();

  function update() {
    const { pending, race, refusal, outage } = session;
    if (refusal) return showProblem(root, refusal);
    if (!pending && !race) {
      if (!outage || outage === shownOutage) return;
      shownOutage = outage;
      return showMessage(root, _("Connecting…"), outage, link(_("Home"), "/"));
    }
    const View = pending ? GameView : LobbyView;
    if (view instanceof View) view.update();
    else {
      if (view && pending?.isOpen) {
        announce(_("Go!"));
        sound.started();
      }
      view = new View(session);
      fill(root, view.element);
      view.update();
      view.focus();
    }
    followRematch();
  }

  /** N deals the next board, from practice or from a timed result. @param {KeyboardEvent} event */
  async function dealOnKey({ key, code, ctrlKey, metaKey, altKey, repeat: isHeld }) {
    // A Korean or Japanese layout gives another letter for that key.
    const isN = /^[a-z]$/i.test(key) ? key.toLowerCase() === "n" : code === "KeyN";
    const { game, result } = session.pending ?? {};
    if (!isN || !game || ctrlKey || metaKey || altKey || isHeld || isDealing) return;
    const { timer } = game.rules;
    const isFree = timer === "optional" || (timer !== "none" && result);
    if (!isFree || document.querySelector("dialog[open]")) return;
    isDealing = true;
    await attempt(() => dealAfter(game)).finally(() => (isDealing = false));
  }

  function followRematch() {
    const { race } = session;
    if (!race?.joined || account.scope !== "server") return;
    if (!race.rematch) awaitsRematch = true;
    else if (awaitsRematch && !document.hidden) {
      awaitsRematch = false;
      attempt(() => rematch(race.id));
    }
  }
}
