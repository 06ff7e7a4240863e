// Made by `python scripts/page_types.py`. Do not edit.

export type Frame = {
  cells: ReadonlyArray<number>;
  caption: string;
  move: [number, number, number, number] | null;
};

export type BestLine = {
  type: "best-line";
  frames: Array<Frame>;
};

export {};
