-- Places have a type, and any contest may have a parent and entrants.

ALTER TABLE servers ADD COLUMN type TEXT NOT NULL DEFAULT 'server'
    CHECK (type IN ('server', 'group', 'direct', 'local'));
UPDATE servers SET type = 'direct' WHERE id = 0;
UPDATE servers SET type = 'local' WHERE id = 1;

-- Version 6 stored why a post failed as an English sentence. It becomes the facts that it states.
UPDATE servers SET post_error = json_object(
    'cause', CASE WHEN post_error LIKE 'I lack %' THEN 'missing_permissions'
                  WHEN post_error LIKE '% no longer exists%' THEN 'channel_gone'
                  ELSE 'not_sent' END,
    'channel_id', CAST(substr(post_error, instr(post_error, '<#') + 2) AS INTEGER),
    'permissions', json((
        SELECT json_group_array(lower(replace(value, ' ', '_')))
        FROM json_each('["View Channel", "Send Messages", "Send Messages in Threads", "Attach Files"]')
        WHERE instr(post_error, value)
          AND NOT (value = 'Send Messages' AND instr(post_error, 'in Threads')))),
    'status', NULL)
WHERE post_error NOT LIKE '{%';

ALTER TABLE contests DROP COLUMN superseded;

-- Its kind has one contest for each date.
ALTER TABLE contests ADD COLUMN scheduled INTEGER NOT NULL DEFAULT 0;
UPDATE contests SET scheduled = 1 WHERE kind != 'race';
DROP INDEX one_contest_a_date;
CREATE UNIQUE INDEX one_contest_a_date ON contests (server_id, kind, date) WHERE scheduled;

-- The contest that it is a part of, or follows on from.
ALTER TABLE contests ADD COLUMN parent_id INTEGER REFERENCES contests ON DELETE SET NULL;
CREATE INDEX contests_by_parent ON contests (parent_id) WHERE parent_id IS NOT NULL;

-- Only its entrants may play. It is stored, so that erasing the last of them admits nobody.
ALTER TABLE contests ADD COLUMN restricted INTEGER NOT NULL DEFAULT 0;

-- A race's entrants gather before it has a contest, and are that contest's once it starts.
CREATE TABLE new_entrants (
    race_id    INTEGER REFERENCES races ON DELETE CASCADE,
    contest_id INTEGER REFERENCES contests ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    joined_at  INTEGER NOT NULL,
    UNIQUE (race_id, user_id),
    UNIQUE (contest_id, user_id),
    CHECK (race_id IS NOT NULL OR contest_id IS NOT NULL)
);
INSERT INTO new_entrants (race_id, contest_id, user_id, joined_at)
SELECT race_id, contest_id, user_id, joined_at
FROM entrants JOIN races ON races.id = race_id ORDER BY entrants.rowid;
DROP TABLE entrants;
ALTER TABLE new_entrants RENAME TO entrants;
CREATE INDEX entrants_by_user ON entrants (user_id);
