// Made by `python scripts/page_types.py`. Do not edit.

export type Ghost = {
  name: string;
  pace: ReadonlyArray<number>;
};

export type Paces = {
  own: ReadonlyArray<number>;
  ghosts: Array<Ghost>;
};

export type GhostChoice = {
  ghost: boolean;
};

declare global { interface Gets { [route: `games/${number}/paces`]: Paces } }

declare global { interface Posts { [route: `games/${number}/race-ghost`]: import("./sign_in.js").GameTarget } }

declare global { interface Posts { [route: `sprints/${number}/race-ghosts`]: import("./sign_in.js").GameTarget } }

declare global { interface Gets { "ghost": GhostChoice } }

declare global { interface Posts { "ghost": GhostChoice } }

export {};
