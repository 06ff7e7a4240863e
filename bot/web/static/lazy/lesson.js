/** `#/lesson`: the lessons that have come back, one after another. */

import { get, post } from "../api.js";
import { translate } from "../i18n.js";
import * as sound from "../sound.js";
import { attempt, button, link } from "../ui/controls.js";
import { showMessage } from "../ui/message.js";
import { PositionView, styled, unhurried } from "./position-view.js";

/** @import {Visit} from "../router.js" */
/** @import {Move} from "../types/games.js" */
/** @import {Lesson, Outcome} from "../types/lessons.js" */

const back = () => link(translate("backToTraining"), "/training", { primary: true });

/** @param {Visit} visit */
export async function open(visit) {
  const [{ lesson }] = await Promise.all([get("lessons/next"), styled]);
  if (visit.signal.aborted) return;
  if (lesson) ask(visit, lesson);
  else showMessage(visit.root, translate("training"), translate("noLessonDue"), back());
}

/**
 * @param {Visit} visit
 * @param {Lesson} lesson
 */
function ask(visit, lesson) {
  const { id, cells, played } = lesson;
  const view = new PositionView(visit.root, lesson.title, lesson, (move) =>
    attempt(() => judge(move)),
  );
  const answerButton = () =>
    button(translate("seeAnswer"), async () => showAnswer(await post(`lessons/${id}/answer`)));

  function resume() {
    view.say(lesson.task);
    view.offer(unhurried(answerButton()));
    view.play(cells, { played });
  }

  /** @param {Move} move */
  async function judge(move) {
    view.show(cells, { worse: move });
    view.say(translate("weighingMove"));
    view.offer();
    const outcome = await post(`lessons/${id}/move`, { move }).catch((error) => {
      resume();
      throw error;
    });
    if (outcome.better) {
      sound.ended();
      return showAnswer(outcome);
    }
    sound.wrong();
    view.say(outcome.text);
    view.offer(button(translate("tryAgain"), resume, { primary: true }), answerButton());
  }

  /** @param {Outcome} outcome */
  function showAnswer({ text, better, hasNext }) {
    view.show(cells, { better: better ?? undefined, played });
    view.say(text);
    const next = button(translate("nextLesson"), () => open(visit), { primary: true });
    view.offer(hasNext ? next : back());
  }

  resume();
}
