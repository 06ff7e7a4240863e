"""Events and past winners."""

from bot.features.matches import event_text, winner_text
from bot.features.matches.winners import Shelf
from bot.web.words import Words

WORDS: Words = {
    "events": event_text.EVENTS,
    "eventTable": event_text.TABLE,
    "pastWinners": winner_text.TITLE,
    "weeklyChampions": winner_text.SHELVES[Shelf.WEEKS],
}
