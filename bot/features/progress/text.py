"""Whether a player is improving, and how a result compares with their usual."""

from bot.features.progress.rules import Points, Progress
from bot.features.skills import text as skill_text
from bot.i18n import Markup, _, formats, lazy, ngettext
from bot.play.boards import text as board_text
from bot.play.kinds import Ladder
from engine.progress import LEAST_DAYS

TITLE = lazy("Your progress")
TREND = lazy("120 seconds")
MEANING = lazy(
    "Each line is your score on an average board. “120 seconds” follows all your unaided games "
    "of that length, practice included, and only you see it."
)


def verdict(found: Progress) -> Markup:
    days, change = found.verdict
    if not days:
        return _(
            "Play 120-second games on {days} days to see if you are improving.", days=LEAST_DAYS
        )
    if days < LEAST_DAYS:
        return ngettext(
            "It is too early to say if you are improving: play 120 seconds on {count} more day.",
            "It is too early to say if you are improving: play 120 seconds on {count} more days.",
            LEAST_DAYS - days,
        )
    if change > 0:
        return ngettext(
            "<b>You are improving</b> at 120 seconds: up about {count} apple in {days} days of "
            "play.",
            "<b>You are improving</b> at 120 seconds: up about {count} apples in {days} days of "
            "play.",
            change,
            days=days,
        )
    if change < 0:
        return ngettext(
            "<b>You have slipped</b> at 120 seconds: down about {count} apple in {days} days of "
            "play.",
            "<b>You have slipped</b> at 120 seconds: down about {count} apples in {days} days of "
            "play.",
            -change,
            days=days,
        )
    return _(
        "<b>No clear change yet</b> at 120 seconds: the ups and downs of {days} days of play "
        "could be luck.",
        days=days,
    )


def lines(found: Progress) -> list[tuple[str, Points]]:
    """The chart's three lines with their names. An empty one keeps its place and colour."""
    skills = ((str(skill_text.NAMES[each]), found.skills.get(each, [])) for each in Ladder)
    return [(str(TREND), found.trend), *skills]


def chart_alt_text(found: Progress) -> str:
    ends = (
        _(
            "{name}: from {first} on {date} to {last}",
            name=name,
            first=round(points[0][1]),
            date=formats.day_and_month(points[0][0]),
            last=round(points[-1][1]),
        )
        for name, points in lines(found)
        if points
    )
    return board_text.spoken(str(TITLE), *ends)


def comparison(score: int, usual: int) -> Markup:
    gap = score - usual
    if gap > 0:
        return _("<b>{gap} above</b> your usual {usual} on such a board.", gap=gap, usual=usual)
    if gap < 0:
        return _("{gap} below your usual {usual} on such a board.", gap=-gap, usual=usual)
    return _("Just what you usually score on such a board.")
