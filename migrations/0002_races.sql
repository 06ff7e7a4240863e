-- A race is a lobby until it starts. Only then does it get a contest, and with that a board.
CREATE TABLE races (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    host_id    INTEGER NOT NULL,
    minutes    INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,  -- unless it has started by then
    contest_id INTEGER UNIQUE REFERENCES contests ON DELETE CASCADE,
    rematch_id INTEGER,
    retired    INTEGER NOT NULL DEFAULT 0,  -- its message needs no further edit
    UNIQUE (server_id, number)
);
CREATE INDEX live_races ON races (server_id) WHERE NOT retired;

CREATE TABLE entrants (
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    UNIQUE (race_id, user_id)
);
