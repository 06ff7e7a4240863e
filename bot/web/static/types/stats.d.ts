// Made by `python scripts/page_types.py`. Do not edit.

export type Figure = {
  label: string;
  value: string;
};

export type Day = {
  date: string;
  score: number | null;
};

export type Grade = {
  stars: number;
  grade: string;
  own: number | null;
  server: number;
};

export type TrendLine = {
  label: string;
  points: Array<[number, number]>;
};

export type TrendChart = {
  lines: Array<TrendLine>;
  days: Array<[number, string]>;
  scores: Array<number>;
  description: string;
  meaning: string;
};

export type Progress = {
  title: string;
  verdict: string;
  chart: TrendChart | null;
};

export type Stats = {
  empty: string | null;
  progress: Progress | null;
  figures: Array<Figure>;
  recent: Array<Day>;
  grades: Array<Grade>;
  notes: Array<string>;
  blindSpot: import("./training.js").BlindSpot | null;
};

declare global { interface Gets { "stats": Stats } }

export {};
