// Made by `python scripts/page_types.py`. Do not edit.

export type Mark = {
  mark: "worse" | "better" | "next";
  move: [number, number, number, number];
};

export type Spot = {
  caption: string;
  window: [number, number, number, number];
  cells: ReadonlyArray<number>;
  marks: Array<Mark>;
  stranded: Array<[number, number]>;
};

export type Face = {
  paragraphs: Array<string>;
  spots: Array<Spot>;
  description: string;
};

export type Card = Face & {
  title: string;
  question: Face | null;
  number: number | null;
};

export type Coaching = {
  type: "coach";
  summary: string;
  cards: Array<Card>;
};

export type Hint = {
  type: "hint";
  revision: number;
  move: [number, number, number, number] | null;
  text: string;
};

declare global { interface Posts { [route: `games/${number}/retry`]: import("./sign_in.js").GameTarget } }

export {};
