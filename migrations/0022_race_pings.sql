-- The message that told a race's entrants of its start, so that it is deleted after a restart too.
ALTER TABLE races ADD COLUMN ping_id INTEGER;
