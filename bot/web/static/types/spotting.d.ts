// Made by `python scripts/page_types.py`. Do not edit.

export type Invitation = import("./training.js").Position & {
  title: string;
  text: string;
  move: [number, number, number, number];
};

export type Hidden = {
  cells: ReadonlyArray<number>;
  move: [number, number, number, number];
};

export type Round = {
  id: number;
  millis: number;
  positions: Array<Hidden>;
};

export type Tally = {
  found: number;
  text: string;
};

declare global { interface Gets { "spotting": Invitation } }

declare global { interface Posts { "spotting/rounds": Round } }

declare global { interface Posts { [route: `spotting/${number}/finds`]: Record<string, string> } }

declare global { interface Gets { [route: `spotting/${number}`]: Tally } }

export {};
