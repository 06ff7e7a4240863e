/** The name, the way to each screen, and who is playing. */

import { translate } from "../i18n.js";
import { account } from "../sign-in.js";
import { accountButton } from "./account.js";
import { link } from "./controls.js";
import { byId, el, fill } from "./dom.js";

export function showMasthead() {
  const { scope } = account;
  const nav = el(
    "nav",
    {},
    link(translate("play"), "/", { icon: "apple", look: "tab" }),
    scope === "server" &&
      link(translate("leaderboard"), "/leaderboard", { icon: "trophy", look: "tab" }),
    scope === "server" && link(translate("stats"), "/stats", { icon: "chart", look: "tab" }),
    link(translate("pastGames"), "/games", { icon: "history", look: "tab" }),
    link(translate("help"), "/help", { icon: "help", look: "tab" }),
  );
  fill(byId("masthead"), el("span", "brand", translate("name")), nav, accountButton());
}
