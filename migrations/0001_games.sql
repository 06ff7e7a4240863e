-- Times are Unix milliseconds. Dates are YYYY-MM-DD. Server and user ids are Discord's.

CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Server 0 stands for direct messages.
CREATE TABLE servers (
    id          INTEGER PRIMARY KEY,
    zone        TEXT NOT NULL DEFAULT 'UTC',
    channel_id  INTEGER,                       -- NULL: no scheduled post
    post_minute INTEGER NOT NULL DEFAULT 540,  -- minutes after local midnight
    role_id     INTEGER,
    post_due_at INTEGER,                       -- when the scheduler next looks at this server
    post_error  TEXT,
    post_failed_at INTEGER
);
CREATE INDEX servers_by_post_due ON servers (post_due_at) WHERE post_due_at IS NOT NULL;

CREATE TABLE boards (
    id    INTEGER PRIMARY KEY,
    seed  TEXT NOT NULL UNIQUE,
    cells TEXT NOT NULL CHECK (length(cells) = 170),
    stars INTEGER NOT NULL
);

-- Buttons carry contest and game ids for ever, so AUTOINCREMENT: an id is never used twice.
CREATE TABLE contests (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board_id  INTEGER NOT NULL REFERENCES boards,
    number    INTEGER NOT NULL,
    opens_at  INTEGER NOT NULL,
    closes_at INTEGER NOT NULL CHECK (closes_at > opens_at),
    -- Only a daily has these three.
    date      TEXT,
    sequence  INTEGER,  -- like number, but it does not count dates that a zone change skipped
    zone      TEXT,
    UNIQUE (server_id, date)
);
CREATE INDEX contests_by_board ON contests (board_id);

-- A daily's public post. The row is the intent; sent_at is set once Discord has the message.
CREATE TABLE posts (
    contest_id   INTEGER PRIMARY KEY REFERENCES contests ON DELETE CASCADE,
    attempts     INTEGER NOT NULL,
    attempted_at INTEGER NOT NULL,
    sent_at      INTEGER
);

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    board_id   INTEGER NOT NULL REFERENCES boards,
    contest_id INTEGER REFERENCES contests ON DELETE CASCADE,  -- NULL: practice
    score      INTEGER NOT NULL DEFAULT 0,  -- always equal to the replay of its moves
    finished   INTEGER NOT NULL DEFAULT 0,  -- no move is left, or the player stopped
    revision   INTEGER NOT NULL DEFAULT 0,  -- rises with every move, undo, restart and finish
    draft      TEXT NOT NULL DEFAULT '',    -- typed moves that were not played
    UNIQUE (contest_id, user_id)
);
CREATE INDEX games_by_player ON games (server_id, user_id);

CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    r1        INTEGER NOT NULL,
    c1        INTEGER NOT NULL,
    r2        INTEGER NOT NULL,
    c2        INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

CREATE TABLE members (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    name        TEXT NOT NULL,  -- the last one seen, kept for when they leave
    game_id     INTEGER,        -- where /move plays
    selected_at INTEGER,        -- NULL: it was selected for them, and they may not have seen it
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;
