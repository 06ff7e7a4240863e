/** Shows the screen that the address's fragment names, so that Back and reload just work. */

import { ApiError, unreachable } from "./api.js";
import { _ } from "./i18n.js";
import { byId, el, fill } from "./ui/dom.js";
import { showProblem } from "./ui/message.js";
import { hideToast } from "./ui/notices.js";

/** @import {Target} from "./types/sign_in.js" */

/**
 * @typedef {object} Visit One stay on a screen.
 * @property {HTMLElement} root The screen fills this.
 * @property {string[]} parts The path, split: `#/game/12` gives "game" and "12".
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the player leaves.
 *
 * @typedef {{open(visit: Visit): void | Promise<void>}} Screen
 * @typedef {{load(): Screen | Promise<Screen>, fullScreen?: boolean, numbered?: boolean}} Route
 *   The path of a numbered one goes on with an id.
 */

const main = byId("screen");
let leaving = new AbortController();
let [presentName, previousName] = ["", ""];

/** The first part of the path of the screen before this one. */
export const cameFrom = () => previousName;

/** @param {Target} target */
export function pathOf(target) {
  if ("path" in target) return target.path;
  return "game" in target ? `/game/${target.game}` : `/race/${target.race}`;
}

/** Resolves once the old screen has gone. @param {string} path */
export async function navigate(path) {
  if (location.hash === `#${path}`) return;
  location.hash = path;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
}

/** Go on to another screen, leaving this one out of the way back. @param {string} path */
export function redirect(path) {
  location.replace(`#${path}`);
}

/** Change the address, with no new step for Back and no new visit. @param {string} path */
export function replacePath(path) {
  history.replaceState(null, "", `#${path}`);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · ${_("Apple Game")}`;
}

/** End the present visit, and give an empty screen. @param {boolean} fullScreen */
export function clearScreen(fullScreen) {
  leaving.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  hideToast();
  document.title = _("Apple Game");
  byId("masthead").hidden = fullScreen;
  const root = el("div", fullScreen ? "full-screen" : "page");
  fill(main, root);
  // Safari lets the keyboard scroll only what it can reach, and a page may hold no control.
  main.tabIndex = fullScreen ? -1 : 0;
  main.scrollTop = 0;
  main.focus();
  return root;
}

/** @param {Record<string, Route>} routes By the path's first part. The empty one is the default. */
export async function showRoute(routes) {
  const [path, search] = location.hash.slice(2).split("?");
  const parts = path.split("/");
  const name = Object.hasOwn(routes, parts[0]) ? parts[0] : "";
  const { load, fullScreen = false, numbered } = routes[name];
  [previousName, presentName] = [presentName, name];
  const root = clearScreen(fullScreen);
  if (numbered && !/^[1-9]\d{0,14}$/.test(parts[1])) {
    return showProblem(root, _("There is no game at this address."));
  }
  const { signal } = leaving;
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.getAttribute("href") === `#/${name}` ? "page" : "false");
  }
  /** @type {Screen | undefined} */
  let screen;
  try {
    screen = await load();
    if (signal.aborted) return;
    await screen.open({ root, parts, query: new URLSearchParams(search), signal });
    // A full screen's heading can change, so it sets its own title.
    const heading = root.querySelector("h1")?.textContent;
    if (heading && name && !fullScreen && !signal.aborted) setTitle(heading);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof ApiError) {
      showProblem(root, error.message, error.isTemporary ? () => showRoute(routes) : undefined);
    } else if (screen) throw error;
    // A browser remembers that a module failed, so only a reload fetches it again.
    else showProblem(root, unreachable(), () => dispatchEvent(new Event("load-failed")));
  }
}
