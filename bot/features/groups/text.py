"""What is said only in a group."""

from bot.core.text import labels
from bot.i18n import lazy

MORE = lazy("More")
MENU = lazy("🍎 <b>What would you like?</b> Everything here works without installing anything.")
INSTALL = lazy("Add to my account")
PRESS_TO_UPDATE = lazy("Press <b>{button}</b> to update this message.", button=labels.PLAY)
IN_SETUP = lazy("I can only answer here, so the day's first player posts the board.")
# Translators: it stands for a server's name, in "you haven't played in {server} today".
NAME = lazy("your group")

PRACTICE = lazy("Practice")
RACE = lazy("Race")
TYPED_RACE = lazy("Longer race, for typing")
STATS = lazy("My stats")
HELP = lazy("How to play")
OWN_SETTINGS = lazy("My settings")
OWN_DATA = lazy("My data")
GROUP_SETTINGS = lazy("Time zone and language")
BACK = lazy("Back")

TEXT_BOARD = lazy("Text board")
PORTRAIT = lazy("Portrait picture")
GHOST = lazy("Ghost")
ZONE = lazy("Time zone")
ZONE_QUESTION = lazy("A new board starts at midnight in this time zone, for everyone here.")
ZONE_FIELD = lazy("A city, such as Seoul")
