// Made by `python scripts/page_types.py`. Do not edit.

export type Step = {
  at: number;
  score: number;
  move: [number, number, number, number] | null;
};

export type Companion = {
  key: string;
  label: string;
};

export type Other = {
  name: string;
  steps: Array<Step>;
  showsMoves: boolean;
};

export type Turn = {
  at: number;
  won: boolean;
  text: string;
};

export type Showing = import("./games.js").Heading & {
  start: ReadonlyArray<number>;
  length: number;
  clocked: boolean;
  steps: Array<Step>;
  movesTakenOver: number;
  companions: Array<Companion>;
  chosen: string;
  other: Other | null;
  turn: Turn | null;
  note: string;
  hasReview: boolean;
};

export type Lesson = {
  number: number;
  better: [number, number, number, number];
};

declare global { interface Gets { [route: `games/${number}/watch`]: Showing } }

declare global { interface Gets { [route: `games/${number}/lessons`]: Array<Lesson> } }

export {};
