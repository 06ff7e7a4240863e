// Made by `python scripts/page_types.py`. Do not edit.

export type JoinedRace = import("./races.js").RaceCard & {
  game: number | null;
};

export type Overtaking = {
  text: string;
  path: string;
};

declare global { interface Gets { "joined-races": Array<JoinedRace> } }

declare global { interface Posts { "overtaken": Array<Overtaking> } }

export {};
