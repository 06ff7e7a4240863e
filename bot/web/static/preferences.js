/** The player's choices on this device. */

import { deviceStore } from "./storage.js";

const DEFAULTS = {
  sound: true,
  vibration: true,
  coordinates: false,
  /** Until then, a new board shows how to drag. */
  hasCleared: false,
  /** @type {string} */
  theme: "system",
  /** @type {number | null} The grade of the next practice board, or null for any. */
  practiceStars: null,
  practiceTimed: false,
  /** A pacer's target, 1 for one at the player's level, or 0 for none. */
  practicePacer: 1,
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Readonly<typeof DEFAULTS>} */
export const preferences = { ...DEFAULTS, ...deviceStore.load("preferences", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  deviceStore.save("preferences", { ...deviceStore.load("preferences", {}), ...changes });
  apply();
}

function apply() {
  const { dataset } = document.documentElement;
  const system = prefersDark.matches ? "dark" : "light";
  dataset.theme = preferences.theme === "system" ? system : preferences.theme;
  dataset.coordinates = String(preferences.coordinates);
  dispatchEvent(new Event("preferences"));
}

prefersDark.addEventListener("change", apply);
apply();
