// Made by `python scripts/page_types.py`. Do not edit.

export type Row = {
  name: string;
  own: boolean;
  rank: number;
  score: number;
  detail: string | null;
};

export {};
