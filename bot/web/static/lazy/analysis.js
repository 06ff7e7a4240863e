/** Asking the server about a finished game, for the coach's lessons. */

import { ApiError } from "../api.js";
import { GameSession } from "../game/game-session.js";
import { translate } from "../i18n.js";
import { setTitle } from "../router.js";
import { link } from "../ui/controls.js";
import { showMessage } from "../ui/message.js";

/** @import {Game} from "../types/games.js" */

const REFUSED = 409;

/** The last answer to each question, so that going back and forth does not ask again. */
const cached = new Map();

/**
 * The screen says that it is waiting until the answer comes.
 * @param {import("../router.js").Visit} visit Its path names the game.
 * @param {"coach"} question
 * @param {string} backTo
 * @returns {Promise<{title: string, game: Game, answer: any}>}
 */
export async function askAbout({ root, parts: [, id], signal }, question, backTo) {
  showMessage(root, translate("review"), translate("reviewing"), link(translate("back"), backTo));
  const { session, game } = await connect(Number(id), signal);
  const key = `${id}:${game.revision}`;
  if (cached.get(question)?.key !== key) {
    cached.set(question, { key, answer: await session.ask(question) });
  }
  const title = translate("reviewOf", { game: session.title });
  if (!signal.aborted) setTitle(title);
  return { title, game, answer: cached.get(question).answer };
}

/**
 * @param {number} id
 * @param {AbortSignal} signal
 * @returns {Promise<{session: GameSession, game: Game}>}
 */
function connect(id, signal) {
  return new Promise((resolve, reject) => {
    const onChange = () => {
      if (session.refusal) reject(new ApiError(session.refusal, REFUSED));
      else if (session.outage) reject(new ApiError(translate("unreachable")));
      else if (session.pending) resolve({ session, game: session.pending.game });
    };
    const session = GameSession.watch({ game: id }, onChange, signal);
    onChange();
  });
}
