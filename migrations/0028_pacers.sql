-- The target of a practice game's pacer, or a race's. 0 is none, and NULL is not yet chosen.
ALTER TABLE games ADD COLUMN pacer INTEGER;
ALTER TABLE races ADD COLUMN pacer INTEGER NOT NULL DEFAULT 0;

CREATE TABLE pacer_lines (
    board_id INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    target   INTEGER NOT NULL,
    -- JSON: for each move, its corners, the share of the time gone, and the score after it.
    line     TEXT NOT NULL,
    PRIMARY KEY (board_id, target)
);
