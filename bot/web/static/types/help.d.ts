// Made by `python scripts/page_types.py`. Do not edit.

export type Section = {
  id: string;
  title: string;
  paragraphs: Array<string>;
};

export type Help = {
  sections: Array<Section>;
};

declare global { interface Gets { "help": Help } }

export {};
