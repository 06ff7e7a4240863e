-- A browser holds a random key, and has a row here for each place that it has entered.
CREATE TABLE sign_ins (
    browser    BLOB NOT NULL,     -- a hash of the key, so that reading this signs nobody in
    server_id  INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    vouched_at INTEGER NOT NULL,  -- when the link that admitted it was made
    visited_at INTEGER NOT NULL,
    PRIMARY KEY (browser, server_id),
    FOREIGN KEY (server_id, user_id) REFERENCES members ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX sign_ins_by_member ON sign_ins (user_id, server_id);
CREATE INDEX sign_ins_by_visit ON sign_ins (visited_at);

-- A link that has admitted a browser is listed here, by a hash, until it would have expired.
CREATE TABLE used_links (
    link       BLOB PRIMARY KEY,
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;

-- This alone signed the earlier links, and every backup holds it.
DELETE FROM secrets WHERE name = 'links';
