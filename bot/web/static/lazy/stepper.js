/** Arrows on either side of a table's date, or of its page's number. */

import { _ } from "../i18n.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { note } from "../ui/layout.js";

/**
 * Each way is a label and where it leads, which is null if there is nothing that way.
 * @template Step
 * @param {string} id
 * @param {HTMLElement} middle
 * @param {Record<"back" | "next", [string, Step | null]>} ways
 * @param {(step: Step) => unknown} go
 */
export function stepper(id, middle, ways, go) {
  /** @param {"back" | "next"} icon */
  function arrow(icon) {
    const [label, step] = ways[icon];
    const options = { id: `${id}-${icon}`, icon, look: "icon-only", disabled: !step };
    return button(label, () => step && go(step), options);
  }
  return el("div", "stepper", arrow("back"), middle, arrow("next"));
}

/**
 * @param {{page: number, pages: number}} table
 * @param {(page: number) => unknown} turnTo
 */
export const pager = ({ page, pages }, turnTo) =>
  pages > 1 &&
  stepper(
    "page",
    note(_("Page {page} of {pages}", { page, pages })),
    {
      back: [_("Previous"), page > 1 ? page - 1 : null],
      next: [_("Next"), page < pages ? page + 1 : null],
    },
    turnTo,
  );
