// Made by `python scripts/page_types.py`. Do not edit.

export type PastGame = import("./games.js").GameCard & {
  details: Array<string>;
};

export type PastGames = {
  games: Array<PastGame>;
  more: boolean;
};

declare global { interface Gets { "games": PastGames } }

export {};
