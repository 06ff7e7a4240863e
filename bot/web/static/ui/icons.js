/** Line icons on a grid of 24, in the colour of the text beside them. */

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";
const PATHS = {
  apple: "M12 8c3-2 8-1 8 4.5S16.5 21 14 21l-2-.5-2 .5c-2.5 0-6-3-6-8.5S9 6 12 8c0-3 1-4.5 3-5",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  trophy:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 4 5.5M17 6h3.5c0 4-1.5 5-4 5.5M12 15v5M8 20h8",
  chart: "M5 20v-7M12 20V4M19 20V9",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17v.01`,
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
  timer: "M12 6a7.5 7.5 0 1 0 0 15a7.5 7.5 0 0 0 0-15M12 10v3.5l2 1.5M9.5 2.5h5",
  restart: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  plus: "M12 5v14M5 12h14",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  swords: "M4 4l13 13M20 4L7 17M14 20l6-6M10 20l-6-6M17 17l3.5 3.5M7 17l-3.5 3.5",
  close: "M6 6l12 12M18 6L6 18",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
