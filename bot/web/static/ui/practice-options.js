/** The grade, the clock and the rival of the next practice board. All are remembered. */

import { dealPractice } from "../actions.js";
import { translate } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { button, choice, toggle } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { el, setText } from "./dom.js";
import { pacerChoice } from "./pacer-choice.js";

const GRADES = [0, 1, 2, 3, 4, 5];

/** Resolves when the dialog has closed. @param {string} [note] */
export function chooseNewBoard(note) {
  /** @type {[number | null, string][]} */
  const grades = GRADES.map((count) => [count, `${count}★`]);
  grades.unshift([null, translate("anyGrade")]);
  const counts = el("p", { id: "counts", class: "note", "aria-live": "polite" });
  const pacers = pacerChoice(preferences.practicePacer, (practicePacer) =>
    prefer({ practicePacer }),
  );
  const whenTimed = el("div", "stack", ...pacers, counts);

  /** @param {Parameters<typeof prefer>[0]} changes */
  function change(changes) {
    prefer(changes);
    whenTimed.hidden = !preferences.practiceTimed;
    setText(counts, translate(preferences.practiceStars === null ? "canBeBest" : "starsAreNoBest"));
  }

  change({});
  const dialog = openDialog(
    translate("newBoard"),
    choice("grade", translate("difficulty"), grades, preferences.practiceStars, (practiceStars) =>
      change({ practiceStars }),
    ),
    toggle(translate("withClock"), preferences.practiceTimed, (practiceTimed) =>
      change({ practiceTimed }),
    ),
    whenTimed,
    note && el("p", "note", note),
    button(translate("deal"), dealPractice, { id: "deal", primary: true }),
  );
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
