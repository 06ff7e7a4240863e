-- Lines about leads and winners, and what a player has been told or has chosen by playing.

ALTER TABLE servers ADD COLUMN announce INTEGER NOT NULL DEFAULT 1;

CREATE TABLE announcements (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    date       TEXT NOT NULL,  -- the day whose share of lines it uses
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    -- Games, which may since have been erased. Both are NULL for a race's winner.
    leader_id  INTEGER,
    passed_id  INTEGER,
    made_at    INTEGER NOT NULL,
    revision   TEXT,  -- of the results that its message shows
    withdrawn  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX announcements_by_day ON announcements (server_id, date);
CREATE INDEX announcements_by_contest ON announcements (contest_id);

-- How many of the later, higher scores its player has been told of.
ALTER TABLE games ADD COLUMN passers_told INTEGER NOT NULL DEFAULT 0;

-- The player's latest moves were typed in chat, and not dragged on the page.
ALTER TABLE preferences ADD COLUMN is_typist INTEGER NOT NULL DEFAULT 0;
