/** A fresh link to paste elsewhere, for somebody whom Discord has put in its own browser. */

import { post } from "../api.js";
import { _ } from "../i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { el, setText } from "../ui/dom.js";
import { note } from "../ui/layout.js";

export async function offerLink() {
  const { link } = await post("another-browser");
  const url = new URL(`#${link}`, location.href).href;
  const title = _("Use another browser");
  const box = el("textarea", { readonly: true, rows: 4, "aria-label": title }, url);
  const status = el("p", { role: "status" });
  setText(status, _("Copy this link, and paste it into the other browser's address bar."));

  // Safari allows this only straight after a press, and plain HTTP never does.
  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setText(status, _("Copied. Paste it into the other browser's address bar."));
    } catch {
      box.select();
    }
  }

  const warning = note(_("It signs in one browser as you, so give it to nobody else."));
  openDialog(title, status, box, warning, button(_("Copy link"), copy, { primary: true }));
  await copy();
}
