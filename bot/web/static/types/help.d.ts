// Made by `python scripts/page_types.py`. Do not edit.

export type Section = {
  id: string;
  title: string;
  paragraphs: Array<string>;
};

declare global { interface Gets { "help": Array<Section> } }

export {};
