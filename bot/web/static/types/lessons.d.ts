// Made by `python scripts/page_types.py`. Do not edit.

export type Lesson = import("./training.js").Position & {
  id: number;
  title: string;
  task: string;
  played: [number, number, number, number];
};

export type Due = {
  lesson: Lesson | null;
};

export type Outcome = {
  text: string;
  better: [number, number, number, number] | null;
  hasNext: boolean;
};

declare global { interface Gets { "lessons/next": Due } }

declare global { interface Posts { [route: `lessons/${number}/move`]: Outcome } }

declare global { interface Posts { [route: `lessons/${number}/answer`]: Outcome } }

export {};
