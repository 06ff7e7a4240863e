// Made by `python scripts/page_types.py`. Do not edit.

export type Today = import("./games.js").Contest & {
  hidden: boolean;
  state: "new" | "playing" | "over" | "spent";
  rank: string | null;
  players: number;
};

export type Home = {
  now: number;
  waiting: Array<import("./challenges.js").ChallengeCard>;
  lastChallenge: import("./challenges.js").ChallengeCard | null;
  events: Array<import("./events.js").EventCard>;
  today: Array<Today>;
  races: Array<import("./races.js").RaceCard>;
  practice: import("./games.js").GameCard | null;
  lastClosed: import("./games.js").GameCard | null;
  streak: number;
};

declare global { interface Gets { "home": Home } }

export {};
