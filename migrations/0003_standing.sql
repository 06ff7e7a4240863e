-- A closed daily, summed up once so that no leaderboard has to read old games.
CREATE TABLE summaries (
    contest_id INTEGER PRIMARY KEY REFERENCES contests ON DELETE CASCADE,
    players    INTEGER NOT NULL,
    apples     INTEGER NOT NULL,
    best       INTEGER NOT NULL
);

-- The sum of every summarised daily in a period: 'all', '2026-12' or '2026-W52'.
CREATE TABLE totals (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    apples    INTEGER NOT NULL,
    days      INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, user_id)
) WITHOUT ROWID;

CREATE TABLE displays (
    user_id    INTEGER PRIMARY KEY,
    text_board INTEGER NOT NULL,
    portrait   INTEGER NOT NULL
);

CREATE TABLE reminders (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    minute      INTEGER NOT NULL,  -- minutes after the server's midnight
    due_at      INTEGER,           -- NULL: paused, because Discord would not deliver it
    reminded_on TEXT,
    channel_id  INTEGER,           -- their direct messages with the bot, once opened
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;
CREATE INDEX reminders_by_due ON reminders (due_at) WHERE due_at IS NOT NULL;
