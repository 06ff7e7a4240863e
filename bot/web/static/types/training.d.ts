// Made by `python scripts/page_types.py`. Do not edit.

export type Position = {
  cells: ReadonlyArray<number>;
  window: [number, number, number, number];
};

export type Example = Position & {
  move: [number, number, number, number];
  altText: string;
};

export type BlindSpot = {
  title: string;
  text: string;
  example: Example | null;
};

export type Mode = {
  path: string;
  title: string;
  about: string;
  record: string | null;
  start: string | null;
};

export type Training = {
  modes: Array<Mode>;
};

declare global { interface Gets { "training": Training } }

export {};
