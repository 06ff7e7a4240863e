/**
 * The shapes that the server sends; `bot/web/views*.py` make them. Times are the server's, in ms.
 * Every title, label and sentence is already in the reader's language.
 *
 * @typedef {[number, number, number, number]} Move Two corners, row then column, from 1.
 * @typedef {readonly number[]} Cells Row after row, with 0 for a cleared cell.
 * @typedef {{game: number} | {race: number} | {today: string}} Target The last is not yet started.
 *
 * @typedef {object} SignIn
 * @property {string} token
 * @property {{name: string, key: string}} player
 * @property {"server" | "practice"} scope
 * @property {Target | null} open What the link was made for.
 * @property {boolean} canSignOut
 * @property {string | null} notice
 * @property {Wording} [wording] Only if the player reads another language than the page came in.
 *
 * @typedef {{language: string, messages: Record<string, string | Record<string, string>>}} Wording
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {boolean} own
 * @property {number} rank 0 in a lobby.
 * @property {number} score
 * @property {boolean} finished
 * @property {string | null} detail
 *
 * @typedef {object} Rules What a game's kind allows. The page never asks which kind it is.
 * @property {boolean} ranked
 * @property {boolean} lobby
 * @property {boolean} undo
 * @property {boolean} hints
 * @property {"none" | "shared" | "per_player" | "optional"} timer
 * @property {number} timeLimit
 *
 * @typedef {{stars: number, grade: string, bestKnown: number | null}} Difficulty
 *
 * @typedef {Difficulty & {id: number, kind: string, title: string, date: string | null,
 *   score: number, over: boolean, reviewable: boolean}} GameCard
 *
 * @typedef {"lobby" | "countdown" | "running" | "over" | "expired" | "cancelled"} Phase
 * @typedef {{id: number, title: string, phase: Phase, minutes: number, players: number,
 *   host: string | null, joined: boolean}} RaceCard
 *
 * @typedef {Difficulty & {kind: string, title: string, date: string, closesAt: number,
 *   rules: Rules, hidden: boolean, state: "new" | "playing" | "over" | "spent",
 *   game: number | null, score: number, rank: string | null, players: number, about: string}} Today
 *
 * @typedef {object} Home
 * @property {Today[]} today
 * @property {RaceCard[]} races
 * @property {GameCard | null} practice An unfinished one, to resume.
 * @property {GameCard | null} lastClosed The latest contest that can be reviewed.
 * @property {number} streak
 *
 * @typedef {{sections: {id: string, title: string, paragraphs: string[]}[]}} Help
 *
 * @typedef {object} Result
 * @property {string} ending
 * @property {string | null} rank
 * @property {string} verdict
 * @property {string | null} record How it stands to the player's best in 120 seconds.
 * @property {string | null} note
 * @property {Row[]} standings
 * @property {number} players
 * @property {boolean} canShare
 *
 * @typedef {object} Game
 * @property {number} id
 * @property {string} kind
 * @property {Rules} rules
 * @property {number} revision
 * @property {Cells} start
 * @property {Move[]} moves
 * @property {number} movesTakenOver From the game that this one tries again. They stay.
 * @property {number} stars
 * @property {string} grade
 * @property {number | null} bestKnown
 * @property {string | null} day
 * @property {number | null} closesAt
 * @property {boolean} closed
 * @property {boolean} interrupted The bot has recorded an outage during it.
 * @property {boolean} superseded Its day has ended, and there is a newer board.
 * @property {boolean} reviewable
 * @property {number | null} reviewAt When its contest closes, if a review has to wait for that.
 * @property {Result | null} result
 *
 * @typedef {RaceCard & {opensAt: number | null, closesAt: number | null, isHost: boolean,
 *   rows: Row[], series: string | null, notice: string | null,
 *   rematch: {id: number, phase: Phase, joined: boolean} | null}} Race
 *
 * @typedef {{own: number[], ghosts: {name: string, pace: number[]}[]}} Paces A score each second.
 *
 * @typedef {{revision: number, problem: string | null, code: string | null}} Answer
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} title
 * @property {Game | null} game
 * @property {Race | null} race
 * @property {Answer} [answer]
 *
 * @typedef {{cells: Cells, caption: string, move: Move | null}} Frame
 *
 * @typedef {object} Spot
 * @property {string} caption
 * @property {Move} window The part of the board that is shown.
 * @property {Cells} cells
 * @property {{mark: "worse" | "better" | "next", move: Move}[]} marks
 * @property {[row: number, column: number][]} stranded
 *
 * @typedef {object} Card
 * @property {string} title
 * @property {string[]} paragraphs
 * @property {Spot[]} spots
 * @property {string} description Of the spots, for a screen reader.
 * @property {number | null} number The move that can be tried again.
 *
 * @typedef {{type: "coach", summary: string, cards: Card[]}} Coaching
 *
 * @typedef {{type: "best-line", frames: Frame[]}} BestLine
 *
 * @typedef {{type: "hint", revision: number, move: Move | null, text: string}} Hint
 * @typedef {{type: "refusal", message: string, final: boolean, signedOut: boolean}} Refusal
 *
 * @typedef {{now?: number} & (State | Coaching | BestLine | Hint | Refusal | {type: "pulse"}
 *   | {type: "race", race: Race} | {type: "notice", message: string})} Message
 *
 * @typedef {{do: "move", move: Move}
 *   | {do: "undo" | "restart" | "clock-on" | "clock-off" | "finish"}} Change
 */

export {};
