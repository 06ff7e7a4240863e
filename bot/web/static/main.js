/** Wires the page's buttons to whichever game is open. */

import * as choosing from "./choosing.js";
import { button, say } from "./dom.js";
import { curtain } from "./notices.js";
import * as review from "./review.js";
import { Sitting } from "./sitting.js";

/** @import {Host} from "./sitting.js" */

/** @type {Sitting | null} */
let sitting = null;

/**
 * @param {string} token
 * @param {Host} host
 */
function sit(token, host) {
  sitting?.leave();
  sitting = new Sitting(token, host);
}

/** @param {string} reason */
function onRefused(reason) {
  sitting?.leave();
  sitting = null;
  curtain(say("refused"), reason, "!");
}

function followLink() {
  // A real token is far shorter; the cut keeps a mangled one within what the server will read.
  const token = location.hash.slice(1, 200);
  if (token) sit(token, { onRefused });
  else onRefused(say("noLink"));
}

choosing.listen((move) => sitting?.play(move));
review.listen(() => sitting?.refresh());
button("undo").onclick = () => sitting?.change({ do: "undo" });
button("hint").onclick = () => sitting?.ask("hint");
button("open-review").onclick = () => sitting?.ask("review");
button("restart").onclick = button("again").onclick = () => sitting?.restart("restart");
button("finish").onclick = () => sitting?.finish();
button("see-board").onclick = () => sitting?.putResultAside(true);
button("show-result").onclick = () => sitting?.putResultAside(false);
button("clock").onclick = () => {
  const isOn = button("clock").getAttribute("aria-pressed") === "true";
  sitting?.restart(isOn ? "clock-off" : "clock-on");
};
addEventListener("beforeunload", (event) => sitting?.wouldLoseMoves && event.preventDefault());

if (document.body.dataset.mode === "demo") {
  const { startDemo } = await import("./demo.js");
  startDemo(sit);
} else {
  addEventListener("hashchange", followLink);
  followLink();
}
