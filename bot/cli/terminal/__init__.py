"""The terminal front end: the bot's own screens, typed and printed."""
