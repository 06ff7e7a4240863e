// Made by `python scripts/page_types.py`. Do not edit.

export type Position = {
  cells: ReadonlyArray<number>;
  window: [number, number, number, number];
};

export type BlindSpot = {
  title: string;
  text: string;
  example: import("./coach.js").Spot | null;
  altText: string;
};

export type Mode = {
  path: string;
  title: string;
  about: string;
  record: string | null;
  start: string | null;
};

declare global { interface Gets { "training": Array<Mode> } }

export {};
