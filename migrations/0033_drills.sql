-- The lessons of reviewed games, which come back until their better move is found.
CREATE TABLE lessons (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    board     TEXT NOT NULL,  -- practice can be undone or restarted, so the game may not keep it
    lesson    TEXT NOT NULL,  -- JSON of engine.coach.advice.Lesson
    misses    INTEGER NOT NULL DEFAULT 0,
    due_at    INTEGER,        -- NULL: it has been found
    UNIQUE (game_id, board)
);

CREATE TABLE spotting_rounds (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    seed       TEXT NOT NULL,
    focus      TEXT,                        -- the shape that is drilled most
    passed     INTEGER NOT NULL DEFAULT 0,  -- positions that were found or skipped
    found      INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL
);
CREATE INDEX spotting_rounds_by_user ON spotting_rounds (user_id, found);
CREATE INDEX spotting_rounds_by_server ON spotting_rounds (server_id);
