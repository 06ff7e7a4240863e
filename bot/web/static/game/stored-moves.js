/**
 * The waiting moves that this browser keeps, so that they outlive a reload or a closed tab.
 *
 * Each run of them has a key of its own, so no tab writes over another's.
 */

import { account } from "../sign-in.js";
import { deviceStore } from "../storage.js";

/** @import {Target} from "../types/sign_in.js" */
/** @import {Waiting} from "./pending-moves.js" */
/** @typedef {Waiting & {target: Target, storedAt: number}} Stored */

const storageKey = () => `waiting:${account.player.key}`;

/** @returns {Record<string, Stored>} */
export const loadStored = () => deviceStore.load(storageKey(), {});

/**
 * @param {string} key
 * @param {Stored | null} stored Null forgets them.
 */
export function saveStored(key, stored) {
  const all = loadStored();
  if (stored) all[key] = stored;
  else delete all[key];
  deviceStore.save(storageKey(), Object.keys(all).length ? all : null);
}
