"""What tells one past game from another."""

from collections.abc import Iterator

from bot.features.history.rules import PastGame
from bot.i18n import Markup, _, formats


def details(game: PastGame) -> Iterator[Markup]:
    """When it was played comes first."""
    record, played = game.view.record, game.played
    yield formats.date_and_time(played.last_move_at)
    # The name of a scheduled game says its clock.
    if not record.rules.is_scheduled:
        clock = record.clock_length
        yield _("{seconds} s", seconds=round(clock.total_seconds())) if clock else _("No clock")
    if played.attempts > 1:
        yield _("Try {number}", number=played.attempt)
    if record.retry:
        yield _("From move {number}", number=record.moves_taken_over + 1)
