// Made by `python scripts/page_types.py`. Do not edit.

export type Answer = {
  revision: number;
  problem: string | null;
  code: string | null;
};

export type State = {
  type: "state";
  now: number;
  title: string;
  game: import("./games.js").Game | null;
  race: import("./races.js").Race | null;
  answer?: Answer;
};

export type RaceUpdate = {
  type: "race";
  now: number;
  race: import("./races.js").Race;
};

export type Pulse = {
  type: "pulse";
  now: number;
};

export type Refusal = {
  type: "refusal";
  code: string;
  message: string;
  final: boolean;
  signedOut: boolean;
};

export type Message = State | RaceUpdate | Pulse | Refusal;

export {};
