"""Leaderboards, stats and past games."""

from bot.core.text import labels
from bot.features.skills import text as skill_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "game": lazy("Game"),
    "period": lazy("Period"),
    **dict(zip(("day", "week", "month", "all"), labels.PERIODS, strict=True)),
    "skill": skill_text.SKILL,
    "earlier": lazy("Earlier"),
    "later": lazy("Later"),
    "pageOf": lazy("Page {page} of {pages}"),
    "recentDays": labels.CHART_TITLE,
    "meanByGrade": lazy("Mean score by difficulty"),
    "you": lazy("You"),
    "server": lazy("Server"),
    "olderGames": lazy("Older games"),
    "noGames": lazy("Your games will be kept here, each with its review."),
}
