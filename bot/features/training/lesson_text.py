"""What a lesson asks when it comes back, and what the answer led to."""

import math
from datetime import datetime, timedelta

from bot.features.coach.lesson_text import hint_reason
from bot.features.training.model import Backlog, KeptLesson
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from engine import Move
from engine.coach.advice import Hint
from engine.moves import cleared
from engine.notation import move_name

MISTAKES = lazy("Your mistakes")
ABOUT = lazy("Review a game, and its lessons come back a day later, until you find each move.")
TITLE = lazy("Find the better move")


def record(backlog: Backlog, now: datetime) -> Markup | None:
    coming = None
    if backlog.due:
        coming = _("Waiting for you: {count}.", count=backlog.due)
    elif backlog.next_at:
        coming = _("The next comes back {when}.", when=formats.time_ahead(backlog.next_at - now))
    found = _("Found so far: {count}.", count=backlog.found) if backlog.found else None
    return markup.spaced(coming, found) or None


def task(kept: KeptLesson) -> Markup:
    return _(
        "In one of your games you played {move} here, which is marked. What was better?",
        move=Markup(move_name(kept.lesson.worse)),
    )


def right(kept: KeptLesson, move: Move, now: datetime) -> Markup:
    if cleared(kept.board, move) == cleared(kept.board, kept.lesson.better):
        return markup.spaced(_("Found!"), _reason(kept), _return(kept, now))
    also = _(
        "That is about as good as the coach's move, {move}.",
        move=Markup(move_name(kept.lesson.better)),
    )
    return markup.spaced(_("Found!"), also, _return(kept, now))


def wrong(kept: KeptLesson, now: datetime) -> Markup:
    return markup.spaced(_("There is a better move than that."), _return(kept, now))


def answer(kept: KeptLesson, now: datetime) -> Markup:
    move = _("The better move is {move}.", move=Markup(move_name(kept.lesson.better)))
    return markup.spaced(move, _reason(kept), _return(kept, now))


def _reason(kept: KeptLesson) -> Markup:
    return hint_reason(kept.board, Hint(kept.lesson.better, kept.lesson.why, has_rivals=True))


def _return(kept: KeptLesson, now: datetime) -> Markup | None:
    if kept.due_at is None:
        return None
    days = math.ceil((kept.due_at - now) / timedelta(days=1))
    return ngettext("This comes back in {count} day.", "This comes back in {count} days.", days)
