// Made by `python scripts/page_types.py`. Do not edit.

export type EventCard = {
  id: number;
  name: string;
  summary: string;
  waiting: boolean;
};

export type Event = {
  name: string;
  status: string;
  about: string | null;
  boards: Array<import("./games.js").Contest>;
  rows: Array<import("./scores.js").Row>;
  extent: string | null;
  page: number;
  pages: number;
  notes: Array<string>;
};

export type Win = {
  who: string;
  what: string;
  total: string | null;
  path: string;
};

export type Winners = {
  weeks: boolean;
  wins: Array<Win>;
  empty: string;
  page: number;
  more: boolean;
};

declare global { interface Gets { [route: `events/${number}`]: Event } }

declare global { interface Gets { "winners": Winners } }

export {};
