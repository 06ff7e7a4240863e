"""The page as a Discord Activity."""

from bot.features.activity.rules import Failure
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

_FAILURES = {
    Failure.OFF: lazy("Whoever runs this bot has not turned on playing inside Discord."),
    Failure.BAD_CODE: lazy("Discord did not accept that login. Try again."),
    Failure.NOT_IN_INSTANCE: lazy(
        "Discord does not list you in this Activity. Close it, and open it again."
    ),
    Failure.BAD_SECRET: lazy(
        "Discord refused this bot's own login. Tell whoever runs it to look at its log."
    ),
    Failure.UNREACHABLE: lazy("Discord could not confirm who you are just now. Try again."),
    Failure.BUSY: lazy(
        "Too many sign-ins are arriving just now. Try again in a minute, or open the game by a "
        "button on the daily post."
    ),
}


def explain(failure: Failure) -> str:
    return str(_FAILURES[failure])
