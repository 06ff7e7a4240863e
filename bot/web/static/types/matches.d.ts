// Made by `python scripts/page_types.py`. Do not edit.

export type MatchBoard = import("./games.js").Heading & {
  id: number;
  closesAt: number;
  rules: import("./games.js").Rules;
  about: string;
  game: number | null;
  score: number;
  over: boolean;
};

declare global { interface Gets { [route: `boards/${number}`]: MatchBoard } }

declare global { interface Posts { [route: `boards/${number}`]: import("./games.js").Opened | import("./sign_in.js").PathTarget } }

export {};
