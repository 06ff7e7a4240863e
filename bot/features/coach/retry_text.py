"""What a second try says: its question, the answer once it is settled, and the two endings."""

import math

from bot.core.text import labels
from bot.i18n import Markup, _, lazy, markup, ngettext
from bot.play.boards.text import move_name
from bot.play.games.views import GameView
from engine import Move
from engine.coach.advice import apples_in

BACK_TO_LESSONS = lazy("Back to the lessons")


def note(view: GameView) -> Markup | None:
    """None unless the game is a second try."""
    return markup.spaced(_lesson(view), _clock(view), _endings(view)) or None


def move_to_beat(view: GameView) -> Move | None:
    """The first game's move, while the board is as it was then."""
    taken = view.record.retry
    return taken.worse if taken and len(view.record.moves) == taken.moves else None


def _lesson(view: GameView) -> Markup | None:
    """Moves elsewhere on the board settle nothing, so the question stands through them."""
    taken = view.record.retry
    if not (taken and taken.better and taken.worse):
        return None
    boards = [position.board for position in view.game.history()][taken.moves :]
    wanted = apples_in(boards[0], taken.better)
    parts = {"number": taken.moves + 1, "worse": move_name(taken.worse)}
    if wanted in map(apples_in, boards, view.game.moves[taken.moves :]):
        return _(
            "You found it: <b>{better}</b> is the coach's move.", better=move_name(taken.better)
        )
    if apples_in(view.game.board, taken.better) == wanted and not view.is_over:
        return _(
            "At move {number} you played {worse}. Find a better move there, or press "
            "<b>{button}</b>.",
            button=labels.HINT,
            **parts,
        )
    return _(
        "The coach's move was <b>{better}</b>, in place of {worse} at move {number}.",
        better=move_name(taken.better),
        **parts,
    )


def _clock(view: GameView) -> Markup | None:
    if view.is_over or not view.record.clock_is_waiting:
        return None
    return ngettext(
        "Your move starts the clock, with the {count} second that you had left.",
        "Your move starts the clock, with the {count} seconds that you had left.",
        math.ceil(view.record.time_limit.total_seconds()),
    )


def _endings(view: GameView) -> Markup | None:
    """A second try, once it is over, beside the game that it came from."""
    if not (view.record.retry and view.is_over):
        return None
    first, now = view.record.retry.score, view.record.score
    if now == first:
        return _("This try ended on <b>{now}</b>, just as your first game did.", now=now)
    if now > first:
        return ngettext(
            "This try ended on <b>{now}</b>: <b>{count}</b> apple more than your first game's "
            "{first}.",
            "This try ended on <b>{now}</b>: <b>{count}</b> apples more than your first game's "
            "{first}.",
            now - first,
            now=now,
            first=first,
        )
    fewer = ngettext(
        "This try ended on <b>{now}</b>: {count} apple fewer than your first game's {first}.",
        "This try ended on <b>{now}</b>: {count} apples fewer than your first game's {first}.",
        first - now,
        now=now,
        first=first,
    )
    comfort = _("A better move gains on average, not every time.") if view.game.is_over else None
    return markup.spaced(fewer, comfort)
