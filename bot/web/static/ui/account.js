/** Who is playing, with their settings and Sign out one press away. */

import { ApiError, credentials, post, unreachable } from "../api.js";
import { _ } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { account, switchTo } from "../sign-in.js";
import { button, choice, toggle } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { el } from "./dom.js";
import { avatar } from "./scores.js";
import { challengeSwitch, ghostSwitch } from "./switches.js";

export function accountButton() {
  const { name } = account.player;
  const label = _("{name}: settings", { name });
  const attributes = { class: "account", "aria-label": label, onclick: openAccount };
  return el("button", attributes, avatar(name), el("bdi", {}, name));
}

function openAccount() {
  /** @type {[string, string][]} */
  const themes = [
    ["system", _("Automatic")],
    ["light", _("Light")],
    ["dark", _("Dark")],
  ];
  openDialog(
    _("Playing as {name}", { name: account.player.name }),
    placeChoice(),
    toggle(_("Sound"), preferences.sound, (sound) => prefer({ sound })),
    "vibrate" in navigator &&
      toggle(_("Vibration"), preferences.vibration, (vibration) => prefer({ vibration })),
    toggle(_("Coordinates on the board"), preferences.coordinates, (coordinates) =>
      prefer({ coordinates }),
    ),
    account.scope === "server" && ghostSwitch(),
    account.scope === "server" && challengeSwitch(),
    choice("theme", _("Theme"), themes, preferences.theme, (theme) => prefer({ theme })),
    account.canSignOut && button(_("Use another browser"), useAnotherBrowser),
    account.canSignOut && button(_("Sign out"), signOut, { look: "quiet" }),
  );
}

/** Only for a browser that has entered several places. */
export function placeChoice() {
  if (!account.places.length) return null;
  const options = account.places.map(({ id, name }) =>
    el("option", { value: id, selected: id === account.place }, name),
  );
  const list = el("select", {}, ...options);
  list.onchange = () => switchTo(list.value);
  return el("label", "toggle", el("span", {}, _("Server or chat")), list);
}

async function useAnotherBrowser() {
  const dialog = await import("../lazy/another-browser.js").catch(() => null);
  if (!dialog) throw new ApiError(unreachable());
  await dialog.offerLink();
}

async function signOut() {
  await post("sign-out");
  credentials.onRejected(_("You have signed out. Your games are safe."));
}
