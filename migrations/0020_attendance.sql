-- Whether a race's entrant came to its board: 'present', 'late', or 'absent' until they do.
-- In any other game the player is 'present'.
ALTER TABLE games ADD COLUMN attendance TEXT NOT NULL DEFAULT 'present';

-- Earlier versions stored when a player joined, but not whether they were shown the board.
UPDATE games SET attendance = 'late' WHERE id IN (
    SELECT games.id FROM races
    CROSS JOIN contests ON contests.id = races.contest_id
    CROSS JOIN entrants ON race_id = races.id AND joined_at > opens_at
    CROSS JOIN games ON games.contest_id = contests.id AND games.user_id = entrants.user_id
);
-- Those races are summed up again, without their latecomers. A race is in no totals.
UPDATE contests SET finalised = 0
WHERE id IN (SELECT contest_id FROM games WHERE attendance = 'late');
DELETE FROM summaries WHERE contest_id IN (SELECT id FROM contests WHERE NOT finalised);

-- Each step of a history gains the score that was expected. The next fit fills it in.
UPDATE skills SET history = (
    SELECT json_group_array(json_insert(value, '$[2]', NULL)) FROM json_each(history)
);
UPDATE ladders SET revision = revision + 1;
