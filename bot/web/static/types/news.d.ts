// Made by `python scripts/page_types.py`. Do not edit.

export type JoinedRace = import("./races.js").RaceCard & {
  game: number | null;
};

export type Joined = {
  races: Array<JoinedRace>;
};

export type Overtaking = {
  text: string;
  path: string;
};

export type Overtaken = {
  news: Array<Overtaking>;
};

declare global { interface Gets { "joined-races": Joined } }

declare global { interface Posts { "overtaken": Overtaken } }

export {};
