-- Its winners changed after it had closed.
ALTER TABLE matches ADD COLUMN corrected INTEGER NOT NULL DEFAULT 0;
-- When its role is next compared with its trophies, and why it was last not given.
ALTER TABLE matches ADD COLUMN role_due_at INTEGER;
ALTER TABLE matches ADD COLUMN role_problem TEXT;
CREATE INDEX matches_by_role_due ON matches (role_due_at) WHERE role_due_at IS NOT NULL;

-- An event's table reads every one of its games, and finds here all that it needs of them.
CREATE INDEX event_scores ON games (contest_id, user_id, score, struck, interrupted, attendance, kind)
    WHERE kind = 'event';

-- The roles that the bot has given. It takes no other away.
CREATE TABLE role_grants (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id   INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    won_in    INTEGER,                     -- the match; NULL until Discord has confirmed the grant
    erased    INTEGER NOT NULL DEFAULT 0,  -- kept for one try at taking the role back
    PRIMARY KEY (server_id, role_id, user_id)
) WITHOUT ROWID;
CREATE INDEX role_grants_by_user ON role_grants (user_id);
