-- JSON: [date, skill] every few days, for the chart. `history` may hold only a few days' games.
ALTER TABLE skills ADD COLUMN path TEXT NOT NULL DEFAULT '[]';

UPDATE ladders SET revision = revision + 1;
