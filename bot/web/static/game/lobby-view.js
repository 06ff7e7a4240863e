/** A race in which the player has no board: its lobby, its countdown, or others' scores. */

import { enter, joinRace, openLobby, rematch } from "../actions.js";
import { post } from "../api.js";
import { bump } from "../board/effects.js";
import { _, ngettext } from "../i18n.js";
import { navigate } from "../router.js";
import { serverNow } from "../server-clock.js";
import { account } from "../sign-in.js";
import * as sound from "../sound.js";
import { button, choice, link } from "../ui/controls.js";
import { el, redraw, setText } from "../ui/dom.js";
import { buttonRow, note } from "../ui/layout.js";
import { announce } from "../ui/notices.js";
import { pacerChoice } from "../ui/pacer-choice.js";
import { scoreList, standingsBox } from "../ui/scores.js";
import { Hud } from "./hud.js";

/** @import {Race} from "../types/races.js" */
/** @import {GameSession} from "./game-session.js" */

const USUAL_MINUTES = [1, 2, 3, 5, 10];

export class LobbyView {
  #hud = new Hud();
  #count = el("div", { id: "countdown", class: "emblem", "aria-hidden": true });
  #heading = el("h2", { "aria-live": "polite" });
  #notes = el("div", "contents");
  #outage = el("p", { id: "status", class: "warning", role: "status" });
  #players = standingsBox(_("Players"));
  #actions = el("div", "actions");
  #session;

  /** @param {GameSession} session */
  constructor(session) {
    this.#session = session;
    const summary = el("div", "summary", this.#count, this.#heading, this.#notes, this.#outage);
    const card = el("section", { id: "lobby" }, summary, this.#players, this.#actions);
    this.element = el("div", "sheet", this.#hud.element, card);
  }

  focus() {
    this.element.closest("main")?.focus();
  }

  update() {
    const { race, title, outage } = this.#session;
    if (!race) return;
    const { rows, players, ...settings } = race;
    const isComing = race.phase === "lobby" || race.phase === "countdown";
    this.#hud.showTitle(title);
    setText(this.#heading, heading(race));
    const isAlone = race.phase === "lobby" && race.isHost && players === 1;
    const rules = ngettext(
      "A {count}-minute race. Drag a box around apples that add up to 10. Most apples wins.",
      "A {count}-minute race. Drag a box around apples that add up to 10. Most apples wins.",
      race.minutes,
    );
    redraw(this.#notes, [settings, isAlone], () => [
      isComing && note(rules),
      isAlone && note(_("Others in your group can join from their home screen.")),
      race.series && el("p", { id: "series" }, race.series),
    ]);
    setText(this.#outage, outage ?? race.notice ?? "");
    this.#players.hidden = !rows.length;
    redraw(this.#players, [rows, players], () => [scoreList(rows, players)]);
    redraw(this.#actions, settings, () => (account.scope === "server" ? actions(race) : []));
    this.tick();
  }

  tick() {
    const { phase, opensAt, closesAt } = this.#session.race ?? {};
    const left = Math.max(0, (closesAt ?? 0) - serverNow());
    const isRunning = phase === "running" && opensAt && closesAt;
    this.#hud.showTime(isRunning ? { left, whole: closesAt - opensAt } : null);
    const seconds = Math.max(1, Math.ceil(((opensAt ?? 0) - serverNow()) / 1000));
    const count = phase === "countdown" ? String(seconds) : "";
    if (count === this.#count.textContent) return;
    setText(this.#count, count);
    if (!count) return;
    bump(this.#count);
    announce(count);
    sound.tick();
  }
}

/** @param {Race} race */
function heading({ phase, isHost, host }) {
  if (phase === "countdown") return _("Get ready");
  if (phase === "running") return _("This race is under way");
  if (phase === "over") return _("This race is over");
  if (phase === "expired") return _("Nobody started this race");
  if (phase === "cancelled") return _("This race was called off");
  if (isHost) return _("Start when everyone is here");
  if (host) return _("Waiting for {name} to start", { name: host });
  return _("Waiting for the host to start");
}

/** @param {Race} race */
function actions({ id, phase, isHost, joined, minutes, pacer }) {
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const next = (label, action) => button(label, action, { id: "next", primary: true });
  /** @type {(label: string, action: () => unknown) => HTMLElement[]} */
  const homeOr = (label, action) => [
    buttonRow(link(_("Home"), "/", { id: "home" }), next(label, action)),
  ];
  const leaveBy = (/** @type {"leave" | "cancel"} */ action) => async () => {
    await post(`races/${id}/${action}`);
    navigate("/");
  };
  if (phase === "over") return homeOr(_("Rematch"), () => rematch(id));
  if (phase === "expired" || phase === "cancelled") return homeOr(_("New race"), openLobby);
  if (!joined) return homeOr(_("Join"), () => joinRace(id));
  if (phase !== "lobby") return [];
  const leave = button(_("Leave"), leaveBy("leave"), { id: "leave" });
  if (!isHost) return [buttonRow(leave)];

  /** @type {[number, string][]} */
  const lengths = [...new Set([...USUAL_MINUTES, minutes])]
    .sort((a, b) => a - b)
    .map((count) => [count, ngettext("{count} min", "{count} min", count)]);
  return [
    choice("minutes", _("Length of the race"), lengths, minutes, (count) =>
      enter(`races/${id}/minutes`, { minutes: count }),
    ),
    ...pacerChoice(pacer, (chosen) => enter(`races/${id}/pacer`, { pacer: chosen })),
    buttonRow(
      leave,
      button(_("Cancel race"), leaveBy("cancel"), { id: "cancel" }),
      next(_("Start"), () => enter(`races/${id}/start`)),
    ),
  ];
}
