/** The ways into a game, which several screens offer. */

import { post } from "./api.js";
import { GameSession } from "./game/game-session.js";
import { preferences } from "./preferences.js";
import { navigate, pathOf } from "./router.js";
import { toast } from "./ui/notices.js";

/** @import {Game} from "./types/games.js" */
/** @import {Target} from "./types/sign_in.js" */
/** @import {State} from "./types/socket.js" */
/** @typedef {Target & {notice?: string, state?: State}} Answer */

/**
 * Ask the server for a game or a race, and go there.
 * @param {keyof Posts} route
 * @param {object} [body]
 */
export async function enter(route, body) {
  const from = location.hash;
  const { notice, state, ...target } = /** @type {Answer} */ (await post(route, body));
  // A slow answer must not pull the player out of a screen that they have since opened.
  if (location.hash === from) {
    if (state?.game) GameSession.begin({ game: state.game.id }, state);
    await navigate(pathOf(target));
  }
  if (notice) toast(notice);
}

/** @param {string} kind */
export const playToday = (kind) => enter(`today/${kind}`);

/** @param {boolean} timed */
const deal = (timed) =>
  enter("practice", {
    stars: preferences.practiceStars ?? undefined,
    timed,
    pacer: preferences.practicePacer,
  });

export const dealPractice = () => deal(preferences.practiceTimed);

/** A game against the clock is followed by another. @param {Game} game */
export const dealAfter = ({ rules, closesAt }) =>
  deal(preferences.practiceTimed || (rules.timer !== "none" && closesAt !== null));

export const openLobby = () => enter("races");

/** @param {number} id */
export const joinRace = (id) => enter(`races/${id}/join`);

/** Opens the next lobby, or joins it if a rival already has. @param {number} id */
export const rematch = (id) => enter(`races/${id}/rematch`);
