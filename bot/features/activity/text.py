"""The page as a Discord Activity."""

from bot.i18n import lazy

# Translators: these three buttons open the drag board inside Discord instead of in a browser.
DAILY_BUTTON = lazy("Drag in Discord")
SPRINT_BUTTON = lazy("Sprint in Discord")
RACE_BUTTON = lazy("Race in Discord")

NOT_LAUNCHED = lazy("The game could not be opened inside Discord, so here it is in chat.")
IF_NOT_OPENED = lazy("If the game did not open inside Discord, play it in your browser.")
NOT_OPENED = lazy(
    "The game could not be opened inside Discord. "
    "Use <code>/daily</code> or <code>/practice</code> instead."
)
PRACTICE_ONLY = lazy(
    "Here you can practise. For the daily and races, open the game in a server that has this bot."
)
