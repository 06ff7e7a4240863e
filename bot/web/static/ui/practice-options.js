/** The grade, the clock and the rival of the next practice board. All are remembered. */

import { dealPractice } from "../actions.js";
import { _ } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { button, choice, toggle } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { el, setText } from "./dom.js";
import { note } from "./layout.js";
import { pacerChoice } from "./pacer-choice.js";

const GRADES = [0, 1, 2, 3, 4, 5];

/** Resolves when the dialog has closed. @param {string} [footnote] */
export function chooseNewBoard(footnote) {
  /** @type {[number | null, string][]} */
  const grades = GRADES.map((count) => [count, `${count}★`]);
  // Translators: a board of any difficulty. It must be very short.
  grades.unshift([null, _("Any")]);
  const counts = el("p", { id: "counts", class: "note", "aria-live": "polite" });
  const pacers = pacerChoice(preferences.practicePacer, (practicePacer) =>
    prefer({ practicePacer }),
  );
  const whenTimed = el("div", "stack", ...pacers, counts);

  /** @param {Parameters<typeof prefer>[0]} changes */
  function change(changes) {
    prefer(changes);
    whenTimed.hidden = !preferences.practiceTimed;
    const random = _("It can be a personal best, with no undo, hint or restart.");
    const chosen = _("With the stars chosen, it cannot be a personal best.");
    setText(counts, preferences.practiceStars === null ? random : chosen);
  }

  change({});
  const dialog = openDialog(
    _("New board"),
    choice("grade", _("Difficulty"), grades, preferences.practiceStars, (practiceStars) =>
      change({ practiceStars }),
    ),
    toggle(_("Against the clock: 120 s"), preferences.practiceTimed, (practiceTimed) =>
      change({ practiceTimed }),
    ),
    whenTimed,
    footnote && note(footnote),
    button(_("Deal the board"), dealPractice, { id: "deal", primary: true }),
  );
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}
