"""Past winners and trophies, in words."""

from collections.abc import Sequence

from bot.core.text import names
from bot.core.text.figures import Figure
from bot.features.leaderboards import text as leaderboard_text
from bot.features.matches import event_text
from bot.features.matches.model import Match
from bot.features.matches.winners import PastWinners, Shelf, Win
from bot.i18n import Markup, _, formats, lazy, markup
from bot.play.kinds import NAMES

TITLE = lazy("Past winners")
SHELVES = {Shelf.EVENTS: event_text.EVENTS, Shelf.WEEKS: lazy("Weekly champions")}
EMPTY = {
    Shelf.EVENTS: lazy("No event has closed yet. An admin sets one up with <code>/event</code>."),
    Shelf.WEEKS: lazy("Each Monday, whoever cleared the most apples in the week is added here."),
}
_MOST_NAMED = 2
# Ten lines, each with two names, must fit in one message.
_LONGEST_NAME = 20


def page(past: PastWinners) -> Markup:
    heading = markup.dotted(markup.spaced("🏆", markup.bold(str(TITLE))), SHELVES[past.shelf])
    lines = [markup.dotted(markup.bold(who(win)), total(win), what(win)) for win in past.wins]
    return markup.lines(heading, *lines or [EMPTY[past.shelf].fill()])


def who(win: Win) -> Markup:
    if not win.winners:
        return _("No winner")
    people = [each._replace(name=markup.cut(each.name, _LONGEST_NAME)) for each in win.winners]
    return leaderboard_text.names(list(names.told_apart(people).values()), _MOST_NAMED)


def total(win: Win) -> Markup | None:
    return formats.number(win.winners[0].total) if win.winners else None


def what(win: Win) -> Markup:
    if isinstance(win.of, Match):
        return markup.dotted(event_text.name(win.of), formats.long_date(win.day))
    return markup.dotted(NAMES[win.of], _("Week of {date}", date=win.day))


def trophies(won: Sequence[Match]) -> list[Figure]:
    return [Figure(_("🏆 Trophies"), formats.number(len(won)))] if won else []


def events_won(won: Sequence[Match]) -> Markup | None:
    if not won:
        return None
    latest = [event_text.name(match) for match in won[:3]]
    return _("Latest events won: {events}", events=formats.listed(latest))
