-- A post or an announcement is kept after it has settled, so that a strike can still correct it.
-- While it rests, nothing looks at it.
ALTER TABLE post_messages ADD COLUMN resting INTEGER NOT NULL DEFAULT 0;
CREATE INDEX watched_post_messages ON post_messages (edit_at) WHERE NOT resting;

ALTER TABLE announcements ADD COLUMN watched_since INTEGER;  -- NULL while it rests
UPDATE announcements SET watched_since = made_at;
CREATE INDEX watched_announcements ON announcements (id) WHERE watched_since IS NOT NULL;

-- The one private notice that an event's maker gets about doubtful play in it.
CREATE TABLE fair_play_notices (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    -- 'maker' or 'moderators' while it waits for their next command. NULL once it is given.
    owed_to  TEXT
);
CREATE INDEX owed_notices ON fair_play_notices (match_id) WHERE owed_to IS NOT NULL;
CREATE INDEX matches_by_close ON matches (kind, closes_at);
