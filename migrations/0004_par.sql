-- The best score that the solver found, NULL while it is pending, and the moves that reach it.
ALTER TABLE boards ADD COLUMN par INTEGER;
ALTER TABLE boards ADD COLUMN par_line TEXT;
-- The mean of many simulated games, worked out along with par.
ALTER TABLE boards ADD COLUMN typical INTEGER;
CREATE INDEX boards_without_par ON boards (id) WHERE par IS NULL;
