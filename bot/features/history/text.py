"""What tells one past game from another."""

from collections.abc import Iterator

from bot.features.history.rules import PastGame
from bot.i18n import Markup, _, formats
from bot.play.games.model import GameRecord


def details(game: PastGame) -> Iterator[Markup]:
    """When it was played comes first."""
    record, played = game.view.record, game.played
    yield formats.date_and_time(played.last_move_at)
    # The name of a scheduled game says its clock.
    if not record.rules.is_scheduled:
        yield _clock(record)
    if played.attempts > 1:
        yield _("Try {number}", number=played.attempt)
    if record.retry:
        yield _("From move {number}", number=record.moves_taken_over + 1)


def _clock(record: GameRecord) -> Markup:
    began, ended = record.clock_began_at, record.closes_at
    if began and ended:
        return _("{seconds} s", seconds=round((ended - began).total_seconds()))
    return _("No clock")
