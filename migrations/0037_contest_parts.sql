-- Which of an event's boards a contest is, and how many there are, for its title.
ALTER TABLE contests ADD COLUMN part INTEGER NOT NULL DEFAULT 1;
ALTER TABLE contests ADD COLUMN parts INTEGER NOT NULL DEFAULT 1;
