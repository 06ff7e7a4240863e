/** Signs the player in, and then shows whichever screen the address names. */

import { ApiError, credentials } from "./api.js";
import { GameSession } from "./game/game-session.js";
import { translate } from "./i18n.js";
import { clearScreen, pathOf, replacePath, showRoute } from "./router.js";
import { ROUTES } from "./routes.js";
import { account, forgetToken, linkToken, signIn, storedToken } from "./sign-in.js";
import { button } from "./ui/controls.js";
import { showMasthead } from "./ui/masthead.js";
import { showMessage } from "./ui/message.js";
import { showAlert } from "./ui/notices.js";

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

async function start() {
  const fromLink = linkToken();
  try {
    const isNewPlayer = await signIn();
    if (fromLink || isNewPlayer) replacePath(fromLink && account.open ? pathOf(account.open) : "/");
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.isTemporary) return showSignedOut(error.message);
    showMessage(clearScreen(true), translate("connecting"), error.message);
    setTimeout(start, RETRY_MS * (0.5 + Math.random()));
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
}

/** @param {string} reason */
function showSignedOut(reason) {
  const title = credentials.token ? translate("signedOut") : translate("name");
  isSignedIn = false;
  forgetToken();
  GameSession.closeAll();
  replacePath("/");
  if (isActivity) {
    const again = button(translate("tryAgain"), startActivity, { primary: true });
    return showMessage(clearScreen(true), title, reason, again);
  }
  const resume = button(translate("useEarlierLink"), () => location.reload(), { primary: true });
  showMessage(clearScreen(true), title, reason, storedToken() && resume);
}

credentials.onRejected = (reason) => isSignedIn && showSignedOut(reason);
addEventListener("hashchange", () => {
  if (linkToken()) location.reload();
  else if (isSignedIn) showRoute(ROUTES);
});
// The board takes focus after every drag, but shows its cursor only to someone using the keys.
for (const [event, input] of Object.entries({ keydown: "keyboard", pointerdown: "pointer" })) {
  addEventListener(event, () => document.documentElement.setAttribute("data-input", input), true);
}
if (isActivity) startActivity();
else start();
