-- It holds all of a player's settings, and not only how a board is displayed.
ALTER TABLE displays RENAME TO preferences;
