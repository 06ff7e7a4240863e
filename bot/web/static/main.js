/** Signs the player in, and then shows whichever screen the address names. */

import { ApiError, credentials } from "./api.js";
import { GameSession } from "./game/game-session.js";
import { _ } from "./i18n.js";
import { clearScreen, pathOf, replacePath, showRoute } from "./router.js";
import { ROUTES } from "./routes.js";
import { askToSwitch, showSignedOut } from "./screens/signed-out.js";
import { account, isEntrance, signIn } from "./sign-in.js";
import { retryButton } from "./ui/controls.js";
import { showMasthead } from "./ui/masthead.js";
import { showAlert, showMessage } from "./ui/message.js";
import { followNews } from "./ui/news.js";

const RETRY_MS = 3000;

// Discord names its frame in the address.
const isActivity = new URLSearchParams(location.search).has("frame_id");

let isSignedIn = false;

async function startActivity() {
  const activity = await import("./lazy/activity.js").catch(() => null);
  if (!activity) return dispatchEvent(new Event("load-failed"));
  await activity.signIn();
  replacePath(account.open ? pathOf(account.open) : "/");
  showFirstScreen();
}

/** @returns {Promise<void>} */
async function start(agreesToSwitch = false) {
  try {
    const next = await signIn(agreesToSwitch);
    if (next) replacePath(typeof next === "string" ? next : pathOf(next));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "other_player") return askToSwitch(error.message, () => start(true));
    if (!error.isTemporary) return stop(error.message);
    showMessage(clearScreen(true), _("Connecting…"), error.message);
    setTimeout(() => start(agreesToSwitch), RETRY_MS * (0.5 + Math.random()));
    return;
  }
  showFirstScreen();
}

function showFirstScreen() {
  isSignedIn = true;
  showMasthead();
  if (account.notice) showAlert(account.notice);
  GameSession.sendStoredMoves();
  showRoute(ROUTES);
  followNews();
}

/** @param {string} reason */
function stop(reason) {
  isSignedIn = false;
  GameSession.closeAll();
  replacePath("/");
  if (!isActivity) return showSignedOut(reason);
  showMessage(clearScreen(true), _("You are not signed in"), reason, retryButton(startActivity));
}

credentials.onRejected = (reason) => isSignedIn && stop(reason);
addEventListener("hashchange", () => {
  if (isEntrance()) location.reload();
  else if (isSignedIn) showRoute(ROUTES);
});
// The board takes focus after every drag, but shows its cursor only to someone using the keys.
for (const [event, input] of Object.entries({ keydown: "keyboard", pointerdown: "pointer" })) {
  addEventListener(event, () => document.documentElement.setAttribute("data-input", input), true);
}
if (isActivity) startActivity();
else start();
