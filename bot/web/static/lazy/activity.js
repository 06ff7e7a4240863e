/** The page inside Discord: signing in through its login, and fitting into its frame. */

import { ApiError, request } from "../api.js";
import { _, sentences } from "../i18n.js";
import { clearScreen } from "../router.js";
import { signInWith } from "../sign-in.js";
import { retryButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { showMessage } from "../ui/message.js";
import { followInstance, instance } from "./activity-race.js";
import { DiscordClient, RefusedError } from "./discord-client.js";

const HOST_PATIENCE_MS = 10_000;
const FOCUSED = 0;
const SCOPE = ["identify"];

const query = new URLSearchParams(location.search);
/** Discord expects one handshake, however often the login is tried. @type {DiscordClient} */
let discord;

document.head.append(
  el("link", { rel: "stylesheet", href: new URL("activity.css", import.meta.url).href }),
);

/** Resolves once the player is in. After a failure it says why, and waits for Try again. */
export async function signIn() {
  for (;;) {
    showMessage(clearScreen(true), _("Apple Game"), _("Signing in with Discord…"));
    try {
      return await logIn();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await offerRetry(error.message);
    }
  }
}

async function logIn() {
  const { clientId } = await request("activity");
  discord ??= new DiscordClient(clientId, query);
  const { accessToken } = await signInWith({ code: await authorize(clientId), instance });
  followLayout(accessToken);
  followInstance();
}

/**
 * A one-time code, which only the server can turn into a name.
 * @param {string} clientId
 * @returns {Promise<string>}
 */
async function authorize(clientId) {
  await new Promise((resolve, reject) => {
    discord.ready.then(resolve);
    const silence = new ApiError(_("Discord did not answer. Close this, and open it again."));
    setTimeout(() => reject(silence), HOST_PATIENCE_MS);
  });
  const asking = discord.request({
    cmd: "AUTHORIZE",
    args: { client_id: clientId, response_type: "code", state: "", prompt: "none", scope: SCOPE },
  });
  // A player may take any time over the consent form, so this waits on, but offers a way out.
  const hint = setTimeout(() => {
    const waiting =
      // Translators: Authorize is Discord's own button, so use the name that Discord gives it.
      _("Waiting for Discord. If it asks, press Authorize. If not, close this and open it again.");
    showMessage(clearScreen(true), _("Apple Game"), orInBrowser(waiting));
  }, HOST_PATIENCE_MS);
  try {
    return (await asking).code;
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    throw new ApiError(
      _("Discord did not tell the game who you are. To play here, press Authorize when it asks."),
    );
  } finally {
    clearTimeout(hint);
  }
}

/** @param {string} reason */
const offerRetry = (reason) =>
  new Promise((resolve) => {
    const again = retryButton(() => resolve(null));
    showMessage(clearScreen(true), _("You are not signed in"), orInBrowser(reason), again);
  });

/** @param {string} text */
const orInBrowser = (text) =>
  sentences(
    text,
    _("You can also play in a browser, by the link that <code>/daily</code> gives you."),
  );

/** In picture-in-picture, or as a tile of a call, the page is only glanced at. */
async function followLayout(/** @type {string | undefined} */ accessToken) {
  try {
    await discord.request({ cmd: "AUTHENTICATE", args: { access_token: accessToken } });
    await discord.subscribe("ACTIVITY_LAYOUT_MODE_UPDATE", ({ layout_mode: mode }) =>
      document.documentElement.toggleAttribute("data-glance", mode > FOCUSED),
    );
  } catch (error) {
    // An old client does not know this event. The game is as playable without it.
    if (!(error instanceof RefusedError)) throw error;
  }
}
