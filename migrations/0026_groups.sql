-- When a place without the bot was last used from Discord, by anyone and by each member.
ALTER TABLE servers ADD COLUMN used_at INTEGER;
ALTER TABLE members ADD COLUMN used_at INTEGER;
