-- A second try keeps its lesson and its first game's clock. Those from before this have neither.
ALTER TABLE games ADD COLUMN retry_of INTEGER;      -- the first game's id
ALTER TABLE games ADD COLUMN retry_better TEXT;     -- the coach's move, as [r1, c1, r2, c2]
ALTER TABLE games ADD COLUMN retry_worse TEXT;      -- the move that was played
ALTER TABLE games ADD COLUMN retry_millis INTEGER;  -- the time left after it, if there was a clock
