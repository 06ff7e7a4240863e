-- Set while a practice game is played against the clock.
ALTER TABLE games ADD COLUMN ends_at INTEGER;
