/** What a playback shows: the boards, the chart, the moments worth a look, and a caption. */

import { _, formatNumber } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { el, redraw } from "../../ui/dom.js";
import { madeBy } from "./playback.js";
import { scrubber } from "./scrubber.js";
import { side } from "./side.js";

/** @import {Lesson, Showing} from "../../types/watch.js" */

// How much of the game passes while the turn's caption stays up.
const TURN_MS = 3000;

/**
 * @param {number} gameId
 * @param {Showing} showing
 * @param {import("./playback.js").Playback} playback
 */
export function theatre(gameId, showing, playback) {
  const { start, steps, other: rival, turn, note } = showing;
  const own = side(_("You"), start, steps, playback);
  const other = rival && side(rival.name, rival.showsMoves ? start : null, rival.steps, playback);
  const timeline = scrubber(showing, playback);
  const caption = el("p", { id: "caption", "aria-live": "polite" });
  const shortcuts = el("div", "moments");

  /** @param {Lesson[]} lessons */
  function draw(lessons) {
    const { time } = playback;
    // The turn has a button that leads to its moment, so there it comes before a lesson.
    const next = time === turn?.at ? null : madeBy(steps, time) + 1;
    const lesson = lessons.find(({ number }) => number === next);
    const moments = worthALook(showing, lessons);
    own.draw(lesson?.better);
    other?.draw();
    timeline.draw(moments);
    redraw(shortcuts, moments, () =>
      moments.map(({ at, label, look }, n) =>
        button(label, () => playback.seek(at), { id: `moment-${n}`, look: `small ${look}` }),
      ),
    );

    const isTurning = turn && turn.at <= time && time < turn.at + TURN_MS;
    const remark = isTurning ? turn.text : note;
    const text = lesson ? _("You played the blue move. The green one was better.") : remark;
    redraw(caption, text, () => [
      text,
      lesson && el("a", { href: `#/review/${gameId}?answers` }, _("See why")),
    ]);
    caption.classList.toggle("marked", text !== note);
  }

  const boards = el("div", "boards", own.element, other?.element);
  return { element: el("div", "contents", boards, caption, timeline.element, shortcuts), draw };
}

/**
 * @param {Showing} showing
 * @param {Lesson[]} lessons
 */
function worthALook({ steps, turn, clocked }, lessons) {
  const moments = lessons.map(({ number }, n) => ({
    at: steps[number - 1].at - 1,
    label: _("Lesson {number}", { number: n + 1 }),
    sign: formatNumber(n + 1),
    look: "lesson-pin",
  }));
  if (!turn) return moments;
  const decided = turn.won ? _("Won here") : _("Lost here");
  // Translators: the moment at which the winner took the lead for good. Keep it short.
  const finalLead = _("Final lead");
  // With no clock, the move that takes the lead is not what decides the game.
  const label = clocked ? decided : finalLead;
  return [{ at: turn.at, label, sign: "★", look: "turn-pin" }, ...moments];
}
