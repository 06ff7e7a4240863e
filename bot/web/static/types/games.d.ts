// Made by `python scripts/page_types.py`. Do not edit.

export type Move = [number, number, number, number];

export type Cells = ReadonlyArray<number>;

export type Rules = {
  ranked: boolean;
  lobby: boolean;
  undo: boolean;
  hints: boolean;
  timer: "none" | "shared" | "per_player" | "optional";
  timeLimit: number;
};

export type Difficulty = {
  stars: number;
  grade: string;
  bestKnown: number | null;
};

export type Heading = Difficulty & {
  kind: string;
  title: string;
  date: string | null;
};

export type Contest = Heading & {
  id: number;
  closesAt: number;
  rules: Rules;
  about: string;
  game: number | null;
  score: number;
  over: boolean;
};

export type GameCard = Heading & {
  id: number;
  score: number;
  over: boolean;
  reviewable: boolean;
};

export type Action = {
  id: string;
  label: string;
  icon: string | null;
  path: string | null;
  post: string | null;
};

export type Result = {
  ending: string;
  rank: string | null;
  verdict: string;
  record: string | null;
  note: string | null;
  standings: Array<import("./scores.js").Row>;
  players: number;
  actions: Array<Action>;
  next: Action | null;
};

export type SecondTry = {
  text: string | null;
  played: [number, number, number, number] | null;
  clockIsWaiting: boolean;
};

export type Game = GameCard & {
  rules: Rules;
  revision: number;
  start: ReadonlyArray<number>;
  moves: Array<[number, number, number, number]>;
  movesTakenOver: number;
  secondTry: SecondTry | null;
  closesAt: number | null;
  closed: boolean;
  interrupted: boolean;
  unaided: boolean;
  reviewAt: number | null;
  result: Result | null;
};

export type Opened = import("./sign_in.js").GameTarget & {
  state?: import("./socket.js").State;
  now?: number;
};

export type Shared = {
  posted: boolean;
  message: string;
  text: string;
};

declare global { interface Posts { [route: `today/${string}`]: Opened | import("./sign_in.js").PathTarget } }

declare global { interface Posts { "practice": Opened } }

declare global { interface Posts { [route: `games/${number}/share`]: Shared } }

export {};
