"""All SQL. Functions here keep and fetch records; the rules are in `bot.game`."""
