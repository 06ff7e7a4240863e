// Made by `python scripts/page_types.py`. Do not edit.

export type GameTarget = {
  game: number;
};

export type RaceTarget = {
  race: number;
};

export type PathTarget = {
  path: string;
};

export type Target = GameTarget | RaceTarget | PathTarget;

export type Wording = {
  language: string;
  messages: Record<string, string | Record<string, string>>;
};

export type Player = {
  name: string;
  key: string;
};

export type Place = {
  id: string;
  name: string;
};

export type SignIn = {
  token: string;
  now: number;
  player: Player;
  scope: "server" | "practice";
  place: string;
  places: Array<Place>;
  open: GameTarget | RaceTarget | PathTarget | null;
  canSignOut: boolean;
  notice: string | null;
  wording?: Wording;
  accessToken?: string;
};

export type FreshLink = {
  link: string;
};

declare global { interface Posts { "sign-out": Record<string, string> } }

declare global { interface Posts { "another-browser": FreshLink } }

export {};
