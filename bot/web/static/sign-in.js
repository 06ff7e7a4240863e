/** Who is playing. A link admits this browser's key, which then signs it in by itself. */

import { credentials, request } from "./api.js";
import { useWording } from "./i18n.js";
import { deviceStore, tabStore } from "./storage.js";

/** @import {SignIn} from "./types/sign_in.js" */

// A real link is far shorter; the cut keeps a mangled one within what the server will read.
const LONGEST_LINK = 300;
const IN_PLACE = /^#\/in\/(\d{1,20})(\/.*)?$/;

/** Set before any screen opens. @type {SignIn} */
export let account;

/** The fragment is a route if it starts with a slash, and otherwise a personal link. */
const personalLink = () => location.hash.match(/^#([^/].*)/)?.[1].slice(0, LONGEST_LINK);

/** Whether the address says who or where to play, as a personal link and `#/in/PLACE/…` do. */
export const isEntrance = () => Boolean(personalLink()) || IN_PLACE.test(location.hash);

/**
 * Sign in as the address asks. Resolves to where to go, or to null to stay at the address.
 * @param {boolean} agreesToSwitch If the link is another player's.
 */
export async function signIn(agreesToSwitch) {
  const link = personalLink();
  const [, place, path = "/"] = location.hash.match(IN_PLACE) ?? [];
  // Stored before it is sent, so that a lost answer does not waste the link.
  if (link) deviceStore.save("spare", deviceStore.load("spare", "") || newKey());
  await signInWith({ ...remembered(), link, place, switch: agreesToSwitch });
  const [key, entered] = account.token.split(".");
  if (account.canSignOut) {
    deviceStore.save("key", key);
    if (link || deviceStore.load("spare", "") === key) deviceStore.save("spare", null);
    for (const store of [tabStore, deviceStore]) store.save("place", entered);
  }
  const previous = tabStore.load("player", account.player.key);
  tabStore.save("player", account.player.key);
  if (link) return account.open ?? "/";
  if (place) return path;
  return previous === account.player.key ? null : "/";
}

/** Nothing is stored, as an Activity brings its own proof to each visit. @param {object} proof */
export async function signInWith(proof) {
  const answer = await request("sign-in", proof);
  account = answer;
  if (account.wording) useWording(account.wording);
  credentials.token = account.token;
  return answer;
}

/**
 * What this browser is still signed in to, whatever the address asks.
 * @returns {Promise<SignIn | null>}
 */
export async function standingSignIn() {
  const { key, spare } = remembered();
  if (!key && !spare) return null;
  const ask = (/** @type {object} */ body) => request("sign-in", body).catch(() => null);
  // Its last place may be the very one that has lapsed.
  return (await ask(remembered())) ?? ask({ key, spare });
}

/** @param {string} place */
export function switchTo(place) {
  location.hash = `/in/${place}/`;
}

/** A tab keeps its own place, even if another tab has since gone elsewhere. */
const remembered = () => ({
  key: deviceStore.load("key", null),
  spare: deviceStore.load("spare", null),
  last: tabStore.load("place", null) ?? deviceStore.load("place", null),
});

export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
