-- An admin's flag. A struck game keeps its moves and its score, and counts nowhere.
ALTER TABLE games ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;

-- When the bot was found to be gone from the server.
ALTER TABLE servers ADD COLUMN removed_at INTEGER;

-- All that is left of a deleted game until its contest closes, so that there is no second attempt.
CREATE TABLE spent_attempts (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    PRIMARY KEY (contest_id, user_id)
) WITHOUT ROWID;

-- For deleting without reading whole tables.
CREATE INDEX games_by_board ON games (board_id);
CREATE INDEX members_by_user ON members (user_id);
