/** Who is playing. A link's token is exchanged for a sign-in, which the browser then remembers. */

import { credentials, request } from "./api.js";
import { useWording } from "./i18n.js";
import { deviceStore, tabStore } from "./storage.js";

/** @import {SignIn} from "./types/sign_in.js" */

// A real token is far shorter; the cut keeps a mangled one within what the server will read.
const LONGEST_TOKEN = 300;

/** Set before any screen opens. @type {SignIn} */
export let account;

/** The fragment is a route if it starts with a slash, and otherwise a link's token. */
export const linkToken = () => location.hash.match(/^#([^/].*)/)?.[1].slice(0, LONGEST_TOKEN);

/** A tab keeps its own player, even if another has since signed in on this device. */
export const storedToken = () => tabStore.load("token", "") || deviceStore.load("token", "");

/** Resolves to whether this tab last showed somebody else. */
export async function signIn() {
  const fromLink = linkToken();
  credentials.token = fromLink ?? storedToken();
  account = await request("sign-in", { token: credentials.token || null });
  if (account.wording) useWording(account.wording);
  const { token, player } = account;
  credentials.token = token;
  tabStore.save("token", token);
  if (fromLink) deviceStore.save("token", token);
  const previous = tabStore.load("player", player.key);
  tabStore.save("player", player.key);
  return previous !== player.key;
}

/**
 * Sign in by some other proof than a link. Nothing is stored, as the next visit brings its own.
 * @param {object} proof
 */
export async function signInWith(proof) {
  const answer = await request("sign-in", proof);
  account = answer;
  if (account.wording) useWording(account.wording);
  credentials.token = account.token;
  return answer;
}

export function forgetToken() {
  for (const store of [tabStore, deviceStore]) {
    if (store.load("token", "") === credentials.token) store.save("token", null);
  }
}
