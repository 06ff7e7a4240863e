// Made by `python scripts/page_types.py`. Do not edit.

export type JoinedRace = {
  id: number;
  title: string;
  phase: "lobby" | "countdown" | "running" | "over" | "expired" | "cancelled";
  minutes: number;
  players: number;
  host: string | null;
  joined: boolean;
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
