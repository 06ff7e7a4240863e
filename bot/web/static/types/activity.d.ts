// Made by `python scripts/page_types.py`. Do not edit.

export type News = {
  open: import("./sign_in.js").GameTarget | import("./sign_in.js").RaceTarget | import("./sign_in.js").PathTarget | null;
  race: import("./races.js").RaceCard | null;
};

declare global { interface Posts { "activity/poll": News } }

declare global { interface Posts { "activity/race": import("./races.js").Lobby } }

export {};
