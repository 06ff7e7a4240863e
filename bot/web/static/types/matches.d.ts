// Made by `python scripts/page_types.py`. Do not edit.

declare global { interface Gets { [route: `boards/${number}`]: import("./games.js").Contest } }

declare global { interface Posts { [route: `boards/${number}`]: import("./games.js").Opened | import("./sign_in.js").PathTarget } }

export {};
