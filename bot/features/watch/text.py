"""Watch's names and captions."""

from bot.features.watch.model import Companion, Showing, Shown, Turn
from bot.i18n import Markup, _, lazy, lazy_pgettext

WATCH = lazy_pgettext("a past game", "Watch")
BEST_LINE = lazy("Best known line")
OTHER_TRY = lazy("Your other try")


def winner(name: str) -> Markup:
    return _("{name} (winner)", name=name)


def choice(companion: Companion) -> str:
    if companion.score is None:
        return companion.name
    if companion.shown is Shown.SCORES:
        return _("{name}: {score} (score only)", name=companion.name, score=companion.score)
    return _("{name}: {score}", name=companion.name, score=companion.score)


def pace(showing: Showing) -> Markup:
    """What is real about the pace, and what is not."""
    own, beside = showing.own, showing.beside
    if beside is None:
        if own.is_clocked:
            return _("Played back by the game's clock.")
        return _("This game had no clock, so long pauses are cut short.")
    companion, other = beside
    if companion.shown is Shown.SCORES:
        return _("Their moves are private, so you see only their score.")
    if other.is_clocked:
        return _("Played back by the game's clock.")
    if own.is_clocked:
        return _("The other line has no times to show, so its moves are evenly spaced.")
    return _("This game had no clock, so the two go move for move.")


def turning(turn: Turn, companion: Companion) -> Markup:
    if turn.is_won:
        if turn.number == 1:
            return _("You lead from your first move to the end.")
        return _("You take the lead here, and keep it to the end.")
    if turn.number == 1:
        return _("{name} leads from the first move to the end.", name=companion.name)
    return _("{name} takes the lead here, and keeps it to the end.", name=companion.name)
