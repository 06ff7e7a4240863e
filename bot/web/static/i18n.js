/**
 * The page's words, numbers and times, in the language that the server chose for this reader.
 *
 * The server finds each call with a literal message, and sends its translation in the HTML.
 */

import { byId } from "./ui/dom.js";

/** @type {Record<string, any>} A plural has a form for each category. */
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
  document.title = _("Apple Game");
  byId("load-failed").textContent = _("The page did not load in full. Trying again…");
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

/** @typedef {Record<string, string | number>} Parts */

/** @type {(english: string, parts?: Parts) => string} */
export const _ = (english, parts) => filled(messages[english] ?? english, parts);

/** For English that means two things. @type {(context: string, english: string) => string} */
export const pgettext = (context, english) => filled(messages[`${context}|${english}`] ?? english);

/**
 * The form that suits `count`, which is also the part named `{count}`.
 * @type {(one: string, other: string, count: number, parts?: Parts) => string}
 */
export function ngettext(one, other, count, parts) {
  const forms = messages[`${one}|${other}`] ?? { one, other };
  return filled(forms[plurals.select(count)] ?? forms.other, { count, ...parts });
}

/** The page shows no tags. @type {(template: string, parts?: Parts) => string} */
function filled(template, parts = {}) {
  return template.replace(/<\/?\w+>/g, "").replace(/\{(\w+)\}/g, (_whole, name) => {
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
