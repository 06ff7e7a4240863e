-- A challenge or an event: hidden boards with one window and one table.
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    number     INTEGER NOT NULL,
    name       TEXT,
    host_id    INTEGER,  -- who made it; NULL once they have erased their data
    boards     INTEGER NOT NULL,
    opens_at   INTEGER NOT NULL,
    closes_at  INTEGER NOT NULL CHECK (closes_at > opens_at),
    role_id    INTEGER,  -- for its winners
    called_off TEXT,     -- why it ended early, with no result
    settled    INTEGER NOT NULL DEFAULT 0,  -- it has closed, and its trophies are given

    -- The one member who is challenged. NULL if anyone may play, or they have erased their data.
    rival_user_id INTEGER,
    fresh         INTEGER NOT NULL DEFAULT 1,  -- its maker had not played the board beforehand
    rematch_of    INTEGER REFERENCES matches ON DELETE SET NULL,

    channel_id     INTEGER,
    message_id     INTEGER,
    message_due_at INTEGER,                     -- when its message is next looked at
    revision       INTEGER NOT NULL DEFAULT 0,  -- rises whenever its message may be out of date
    ending_id      INTEGER,                     -- the message that told of its ending
    UNIQUE (server_id, kind, number)
);
CREATE INDEX unsettled_matches ON matches (server_id) WHERE NOT settled;
CREATE INDEX matches_by_message_due ON matches (message_due_at) WHERE message_due_at IS NOT NULL;
CREATE INDEX matches_by_host ON matches (host_id);
CREATE INDEX matches_by_rival ON matches (rival_user_id) WHERE rival_user_id IS NOT NULL;
CREATE INDEX matches_by_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE match_boards (
    contest_id INTEGER PRIMARY KEY REFERENCES contests ON DELETE CASCADE,
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE
);
CREATE INDEX match_boards_by_match ON match_boards (match_id);

CREATE TABLE trophies (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX trophies_by_user ON trophies (user_id);

-- Players who take no challenges, in any place.
CREATE TABLE challenge_refusals (user_id INTEGER PRIMARY KEY);
