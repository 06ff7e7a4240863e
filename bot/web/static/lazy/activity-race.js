/** The bar that offers everyone in one Activity the same race. */

import { enter } from "../actions.js";
import { ApiError, post } from "../api.js";
import { _ } from "../i18n.js";
import { navigate, pathOf } from "../router.js";
import { account } from "../sign-in.js";
import { button } from "../ui/controls.js";
import { byId, el, redraw } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import {RaceCard} from "../types/races.js" */

const POLL_MS = 2000;
// A refusal has cost the bot several requests to Discord.
const POLL_AFTER_REFUSAL_MS = 60_000;

export const instance = new URLSearchParams(location.search).get("instance_id") ?? "";

const bar = el("div", { id: "together", hidden: true });
/** @type {RaceCard | null} */
let race = null;
let toldOf = 0;

export function followInstance() {
  if (account.scope !== "server" || bar.isConnected) return;
  byId("masthead").after(bar);
  // Each screen replaces the one before it here.
  new MutationObserver(draw).observe(byId("screen"), { childList: true });
  poll();
}

async function poll() {
  let wait = POLL_MS;
  try {
    const news = await post("activity/poll", { instance });
    race = news.race;
    if (news.open) navigate(pathOf(news.open));
    draw();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.isTemporary) wait = POLL_AFTER_REFUSAL_MS;
  }
  setTimeout(poll, wait);
}

function draw() {
  const isInvited = race && !race.joined && location.hash !== `#/race/${race.id}`;
  const hasTabs = !byId("masthead").hidden;
  const isAtHome = hasTabs && location.hash === "#/";
  // Over a game in play the bar would move the board under a finger, so a toast stands in.
  const hasRoom = hasTabs || document.querySelector(".play.ended");
  bar.hidden = !(isAtHome || (isInvited && hasRoom));
  bar.classList.toggle("invited", Boolean(isInvited));
  const name = race?.host ?? race?.title ?? "";
  if (race && isInvited && bar.hidden && toldOf !== race.id) {
    toldOf = race.id;
    const home = _("Home");
    toast(_("{name} has a race for everyone here. Join it from {home}.", { name, home }));
  }
  const text = race
    ? _("{name} has a race for everyone here", { name })
    : _("One board for everyone in this Activity");
  const joinLabel = race?.joined ? _("Continue") : _("Join");
  const label = race ? joinLabel : _("Race together");
  const options = { id: "race-together", primary: true, look: "small" };
  redraw(bar, [text, label], () => [
    el("p", { role: "status" }, text),
    button(label, () => enter("activity/race", { instance }), options),
  ]);
}
