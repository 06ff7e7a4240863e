/** `#/lesson`: the lessons that have come back, one after another. */

import { get, post } from "../api.js";
import { _ } from "../i18n.js";
import * as sound from "../sound.js";
import { attempt, button, link, retryButton } from "../ui/controls.js";
import { showMessage } from "../ui/message.js";
import { PositionView, unhurried } from "./position-view.js";

/** @param {import("../router.js").Visit} visit */
export async function open(visit) {
  const { lesson } = await get("lessons/next");
  if (visit.signal.aborted) return;
  const back = link(_("Back to Training"), "/training", { primary: true });
  if (!lesson) {
    const text = _("No lesson is waiting. They come back a day after you review a game.");
    return showMessage(visit.root, _("Training"), text, back);
  }
  const { id, task, cells, played } = lesson;
  const view = new PositionView(visit.root, lesson);
  const answerButton = () =>
    button(_("See the answer"), async () => showAnswer(await post(`lessons/${id}/answer`)));
  resume();

  function resume() {
    view.say(task, unhurried(answerButton()));
    view.play(cells, (move) => attempt(() => judge(move), resume), { played });
  }

  /** @param {import("../types/games.js").Move} move */
  async function judge(move) {
    view.show(cells, { worse: move });
    view.say(_("The coach is weighing your move…"));
    const outcome = await post(`lessons/${id}/move`, { move });
    if (outcome.better) {
      sound.ended();
      return showAnswer(outcome);
    }
    sound.wrong();
    view.say(outcome.text, retryButton(resume), answerButton());
  }

  /** @param {import("../types/lessons.js").Outcome} outcome */
  function showAnswer({ text, better, hasNext }) {
    view.show(cells, { better: better ?? undefined, played });
    const next = button(_("Next lesson"), () => open(visit), { primary: true });
    view.say(text, hasNext ? next : back);
  }
}
