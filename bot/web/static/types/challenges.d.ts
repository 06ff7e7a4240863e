// Made by `python scripts/page_types.py`. Do not edit.

export type ChallengeCard = {
  id: number;
  who: string;
  summary: string;
  waiting: boolean;
  playing: boolean;
  canDecline: boolean;
};

export type Challenge = ChallengeCard & import("./games.js").Difficulty & {
  title: string;
  board: number;
  closesAt: number | null;
  rows: Array<import("./scores.js").Row>;
  players: number;
  notes: Array<string>;
  game: number | null;
  canWatch: boolean;
  canCancel: boolean;
  canRematch: boolean;
};

export type Rival = {
  id: string;
  name: string;
};

export type Challenges = {
  rivals: Array<Rival>;
  moreRivals: boolean;
  about: string;
  mine: Array<ChallengeCard>;
};

export type ChallengeMade = import("./sign_in.js").PathTarget & {
  notice: string;
};

export type TakesChallenges = {
  takes: boolean;
};

declare global { interface Gets { "challenges": Challenges } }

declare global { interface Posts { "challenges": ChallengeMade } }

declare global { interface Gets { [route: `challenges/${number}`]: Challenge } }

declare global { interface Posts { [route: `challenges/${number}/rematch`]: ChallengeMade } }

declare global { interface Posts { [route: `challenges/${number}/call-off`]: Challenge } }

declare global { interface Gets { "takes-challenges": TakesChallenges } }

declare global { interface Posts { "takes-challenges": TakesChallenges } }

export {};
