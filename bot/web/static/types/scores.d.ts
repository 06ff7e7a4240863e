// Made by `python scripts/page_types.py`. Do not edit.

export type Row = {
  name: string;
  own: boolean;
  rank: number;
  score: number;
  finished: boolean;
  detail: string | null;
};

export {};
