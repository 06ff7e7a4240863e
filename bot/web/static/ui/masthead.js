/** The name, the way to each screen, and who is playing. */

import { _ } from "../i18n.js";
import { account } from "../sign-in.js";
import { accountButton } from "./account.js";
import { link } from "./controls.js";
import { byId, el, fill } from "./dom.js";

export function showMasthead() {
  const { scope } = account;
  const nav = el(
    "nav",
    {},
    link(_("Play"), "/", { icon: "apple", look: "tab" }),
    scope === "server" && link(_("Leaderboard"), "/leaderboard", { icon: "trophy", look: "tab" }),
    scope === "server" && link(_("My stats"), "/stats", { icon: "chart", look: "tab" }),
    link(_("Past games"), "/games", { icon: "history", look: "tab" }),
    link(_("Help"), "/help", { icon: "help", look: "tab" }),
  );
  fill(byId("masthead"), el("span", "brand", _("Apple Game")), nav, accountButton());
}
