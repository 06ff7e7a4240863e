// Made by `python scripts/page_types.py`. Do not edit.

export type Lobby = import("./sign_in.js").RaceTarget & {
  notice: string | null;
};

export type RaceCard = {
  id: number;
  title: string;
  phase: "lobby" | "countdown" | "running" | "over" | "expired" | "cancelled";
  minutes: number;
  players: number;
  host: string | null;
  joined: boolean;
};

export type Race = RaceCard & {
  opensAt: number | null;
  closesAt: number | null;
  isHost: boolean;
  pacer: number;
  rows: Array<import("./scores.js").Row>;
  notice: string | null;
  series: string | null;
  rematch: number | null;
};

declare global { interface Posts { "races": Lobby } }

declare global { interface Posts { [route: `races/${number}/join`]: Lobby } }

declare global { interface Posts { [route: `races/${number}/leave`]: Lobby } }

declare global { interface Posts { [route: `races/${number}/minutes`]: Lobby } }

declare global { interface Posts { [route: `races/${number}/pacer`]: Lobby } }

declare global { interface Posts { [route: `races/${number}/start`]: Lobby } }

declare global { interface Posts { [route: `races/${number}/cancel`]: Lobby } }

declare global { interface Posts { [route: `races/${number}/rematch`]: Lobby } }

export {};
