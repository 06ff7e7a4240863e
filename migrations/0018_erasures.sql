-- The erasures that this database knows of, so that every copy of it carries them. `subject` is a
-- hash that stands for one person or one server. A file beside the database lists them too.
CREATE TABLE erasures (
    subject   TEXT NOT NULL,
    erased_at INTEGER NOT NULL,
    finished  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (subject, erased_at)
) WITHOUT ROWID;

-- Somebody who ran this race has erased their data. The others still ran it against somebody.
ALTER TABLE contests ADD COLUMN had_erased_player INTEGER NOT NULL DEFAULT 0;
