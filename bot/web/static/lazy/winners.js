/** `#/winners?of=&page=`: who won each event, and each week. */

import { get } from "../api.js";
import { _ } from "../i18n.js";
import { redirect } from "../router.js";
import { choice, link } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { column } from "../ui/layout.js";
import { rowName } from "../ui/rows.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ root, query }) {
  const title = _("Past winners");
  const { weeks, wins, empty, page, more } = await get("winners", query);
  const shelf = weeks ? "weeks" : "events";
  /** @type {[string, string][]} */
  const shelves = [
    ["events", _("Events")],
    ["weeks", _("Weekly champions")],
  ];
  const rows = wins.map(({ who, what, total, path }) =>
    el(
      "li",
      {},
      rowName(who, what),
      total && el("b", {}, total),
      link(_("Standings"), path, { icon: "next", look: "icon-only" }),
    ),
  );
  const content = column(
    title,
    choice("shelf", title, shelves, shelf, (chosen) => redirect(`/winners?of=${chosen}`)),
    rows.length ? el("ul", { id: "wins", class: "rows card" }, ...rows) : el("p", "card", empty),
    page > 1 && link(_("Later"), `/winners?of=${shelf}&page=${page - 1}`),
    more && link(_("Earlier"), `/winners?of=${shelf}&page=${page + 1}`),
  );
  fill(root, content);
}
