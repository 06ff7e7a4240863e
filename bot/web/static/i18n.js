/**
 * The page's words, numbers and times, in the language that the server chose for this reader.
 *
 * The messages are declared in `bot/web/words`, and arrive translated in the HTML.
 */

import { byId } from "./ui/dom.js";

/** @type {Record<string, string | Record<string, string>>} A plural has a form for each category. */
let messages = JSON.parse(byId("messages").textContent ?? "{}");

let { locale, plurals, numbers } = formatsOf(document.documentElement.lang);

/** @param {string} language */
function formatsOf(language) {
  // The reader's own region, such as en-US or en-GB, decides how times and numbers are written.
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  return {
    locale,
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }),
  };
}

/**
 * Change to the player's own language, before any screen opens.
 * @param {import("./types/sign_in.js").Wording} wording
 */
export function useWording(wording) {
  messages = wording.messages;
  document.documentElement.lang = wording.language;
  document.title = translate("name");
  byId("load-failed").textContent = translate("loadFailed");
  ({ locale, plurals, numbers } = formatsOf(wording.language));
}

/**
 * An address on the server, which asks for answers in the page's language and the device's zone.
 * @param {string} path
 */
export function addressOf(path) {
  const address = new URL(path, location.href);
  address.searchParams.set("language", document.documentElement.lang);
  address.searchParams.set("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  return address;
}

/**
 * The message with its parts filled in. The part called `count` chooses a plural's form.
 * @param {string} key
 * @param {Record<string, string | number>} [parts]
 */
export function translate(key, parts = {}) {
  const message = messages[key];
  const template =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(parts.count))] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const part = parts[name];
    return typeof part === "number" ? formatNumber(part) : part;
  });
}

/** Sentences in a row. A Japanese full stop has its own space. @param {...string} parts */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/** In the device's time zone. @param {number} millis */
export function formatDayAndTime(millis) {
  const moment = new Date(millis);
  // Asked for both at once, Korean and Japanese bracket the weekday, as if a date came before it.
  const day = moment.toLocaleString(locale, {
    weekday: locale.startsWith("en") ? "short" : "long",
  });
  const time = moment.toLocaleString(locale, { hour: "numeric", minute: "2-digit" });
  // No line may break between "12:00" and "AM".
  return `${day} ${time.replaceAll(" ", "\u00a0")}`;
}

/** As a clock shows it: 1:05. @param {number} seconds */
export const formatDuration = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
