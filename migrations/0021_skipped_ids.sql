-- The game ids that a restore jumped over. A game that a backup has and this database lacks was
-- lost if its id is among these, and was otherwise erased on purpose.
CREATE TABLE skipped_ids (
    first_id INTEGER PRIMARY KEY,
    last_id  INTEGER NOT NULL
);

-- Earlier restores left no note, but the first of them jumped to the seconds since 1970.
INSERT INTO skipped_ids
SELECT (SELECT coalesce(max(id), 0) + 1 FROM games WHERE id < 1000000000),
       (SELECT coalesce(min(id) - 1, seq) FROM games WHERE id >= 1000000000)
FROM sqlite_sequence WHERE name = 'games' AND seq >= 1000000000;
