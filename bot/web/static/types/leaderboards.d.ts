// Made by `python scripts/page_types.py`. Do not edit.

export type KindChoice = {
  kind: string;
  label: string;
};

export type Table = {
  title: string;
  subtitle: string;
  game: string;
  games: Array<KindChoice>;
  period: string;
  earlier: string | null;
  later: string | null;
  page: number;
  pages: number;
  rows: Array<import("./scores.js").Row>;
  empty: string | null;
  closedSprint: number | null;
};

declare global { interface Gets { "leaderboard": Table } }

export {};
