"""The sprint."""

from bot.features.sprint import text as sprint_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "notOffered": lazy("That game is turned off in this server."),
    "beGhost": lazy("Let others race my ghost"),
    "seconds": sprint_text.CHART_AXIS,
    "paceChart": sprint_text.CHART_DESCRIPTION,
}
