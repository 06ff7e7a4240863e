-- The times at which players could not reach the bot. No two of them overlap.
CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY,
    began_at INTEGER NOT NULL CHECK (began_at <= ended_at)
);

-- The times that restores went back to. Games played after one may be lost.
CREATE TABLE restores (
    back_to INTEGER PRIMARY KEY
);

-- `uptime` now says how far that record is complete. Its old note moved only when a sprint ran
-- out, so it settles the last sprints here, and must not pass for the start of a long outage.
UPDATE games SET interrupted = 1
WHERE kind = 'sprint' AND NOT finished AND ends_at > (SELECT until FROM uptime);
DROP TABLE uptime;
CREATE TABLE uptime (
    -- `demo` and `play` keep a note apart from the bot's.
    is_local INTEGER PRIMARY KEY CHECK (is_local IN (0, 1)),
    until    INTEGER NOT NULL
);

-- An interrupted game is now in no share of the best known, so these totals are made again.
CREATE TEMP TABLE touched AS SELECT DISTINCT server_id FROM games WHERE interrupted;
DELETE FROM totals WHERE kind = 'sprint' AND server_id IN touched;
DELETE FROM summaries WHERE contest_id IN (
    SELECT id FROM contests WHERE kind = 'sprint' AND server_id IN touched
);
UPDATE contests SET finalised = 0 WHERE kind = 'sprint' AND server_id IN touched;
UPDATE ladders SET revision = revision + 1 WHERE ladder = 'speed' AND server_id IN touched;
DROP TABLE touched;

-- For finding the clocks that are running, in games of any kind.
DROP INDEX sprints_by_end;
CREATE INDEX games_by_end ON games (ends_at) WHERE ends_at IS NOT NULL AND NOT finished;
CREATE INDEX contests_by_close ON contests (closes_at);
