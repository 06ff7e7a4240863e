"""A review."""

from bot.core.text import labels
from bot.features.coach import text as coach_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "review": labels.REVIEW,
    "reviewOf": lazy("Review: {game}"),
    "reviewing": lazy("Analysing…"),
    "tryFromHere": coach_text.TRY_IT,
    "stranded": coach_text.STRANDED,
    "playableNext": coach_text.NEXT_MOVE,
}
