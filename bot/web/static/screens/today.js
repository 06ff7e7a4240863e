/** `#/today/KIND`: today's game of that kind, whichever day the address was made on. */

import { post } from "../api.js";
import { pathOf, redirect } from "../router.js";

/** @param {import("../router.js").Visit} visit */
export async function open({ parts: [, kind], signal }) {
  const target = await post(`today/${encodeURIComponent(kind || "daily")}`);
  if (!signal.aborted) redirect(pathOf(target));
}
