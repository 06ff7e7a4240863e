"""What tells one past game from another."""

from collections.abc import Iterator

from bot.features.history.rules import PastGame
from bot.i18n import Markup, _, formats


def details(game: PastGame) -> Iterator[Markup]:
    """When it was played comes first."""
    record, played = game.view.record, game.played
    yield formats.date_and_time(played.last_move_at)
    began, ended = record.clock_began_at, record.closes_at
    if began and ended:
        yield _("{seconds} s", seconds=round((ended - began).total_seconds()))
    else:
        yield _("No clock")
    if played.attempts > 1:
        yield _("Try {number}", number=played.attempt)
    if record.retry:
        yield _("From move {number}", number=record.moves_taken_over + 1)
