// Made by `python scripts/page_types.py`. Do not edit.

export type PastGame = {
  stars: number;
  grade: string;
  bestKnown: number | null;
  kind: string;
  title: string;
  date: string | null;
  id: number;
  score: number;
  over: boolean;
  reviewable: boolean;
  details: Array<string>;
};

export type PastGames = {
  games: Array<PastGame>;
  more: boolean;
};

declare global { interface Gets { "games": PastGames } }

export {};
