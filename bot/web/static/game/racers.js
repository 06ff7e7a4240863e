/** The live scores beside a board: the leaders, always the player, and a count of the rest. */

import { _ } from "../i18n.js";
import { el, redraw } from "../ui/dom.js";
import { scoreList } from "../ui/scores.js";

/** @import {Row} from "../types/scores.js" */

const narrow = matchMedia("(max-width: 700px), (max-height: 520px)");

export class Racers {
  element = el("section", { id: "racers", "aria-label": _("Scores"), hidden: true });

  /**
   * @param {Row[]} rows
   * @param {number} players
   */
  show(rows, players) {
    // A count of one more would take the room of that player's own row.
    const room = narrow.matches && players > 4 ? 3 : 6;
    const isOwnBelow = rows.findIndex(({ own }) => own) >= room;
    const shown = rows.filter(({ own }, n) => own || n < room - Number(isOwnBelow));
    this.element.hidden = !rows.length;
    redraw(this.element, [shown, players], () => [scoreList(shown, players)]);
  }
}
