// Made by `python scripts/page_types.py`. Do not edit.

export type Puzzle = import("./training.js").Position & {
  id: number;
  title: string;
  task: string;
};

export type Verdict = {
  state: "open" | "solved" | "wrong";
  right: number;
  text: string;
  stranded: Array<[number, number]>;
};

export type Answer = {
  line: Array<[number, number, number, number]>;
  captions: Array<string>;
};

declare global { interface Posts { "puzzles/next": Puzzle } }

declare global { interface Posts { [route: `puzzles/${number}/moves`]: Verdict } }

declare global { interface Posts { [route: `puzzles/${number}/answer`]: Answer } }

export {};
