// Made by `python scripts/page_types.py`. Do not edit.

export type Spot = {
  caption: string;
  window: [number, number, number, number];
  cells: ReadonlyArray<number>;
  marks: ReadonlyArray<["worse" | "better" | "next", [number, number, number, number]]>;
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

export type Review = import("./games.js").Heading & {
  revision: number;
  summary: string;
  cards: Array<Card>;
};

export type Hint = {
  revision: number;
  move: [number, number, number, number] | null;
  text: string;
};

declare global { interface Gets { [route: `games/${number}/hint`]: Hint } }

declare global { interface Gets { [route: `games/${number}/review`]: Review } }

declare global { interface Posts { [route: `games/${number}/retry`]: import("./sign_in.js").GameTarget } }

export {};
