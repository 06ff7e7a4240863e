"""A board's best known score, and players' scores beside it."""

from bot.i18n import Markup, _, formats
from bot.play.games.model import GameRecord
from bot.play.kinds import Rules, Timer


def of_board(best: int | None) -> Markup:
    return _("Best known: pending") if best is None else _("Best known {score}", score=best)


def explained(best: int | None) -> Markup:
    if best is None:
        return _("Best known: pending (the solver has not finished this board yet)")
    return _("Best known: {score} (the highest score that the solver found)", score=best)


def share(score: int, best: int | None, rules: Rules) -> Markup | None:
    """Only where there is no clock, as the solver had none. 100% means the best itself."""
    if not best or rules.timer in (Timer.SHARED, Timer.PER_PLAYER):
        return None
    if score > best:
        return _("🌟 above best known")
    return _("{percent} of best known", percent=formats.percent(100 * score // best))


def share_of_game(record: GameRecord) -> Markup | None:
    return None if record.ends_at else share(record.score, record.deal.best_known, record.rules)


def scale_of(record: GameRecord) -> int | None:
    """What `share_of_game` measures the score against, if anything."""
    return record.deal.best_known if share_of_game(record) else None


def verdict(record: GameRecord) -> Markup | None:
    score, best = record.score, record.deal.best_known
    if best and score > best:
        return _(
            "🌟 <b>You beat the best known score by {margin}!</b> The solver found only {best}.",
            margin=score - best,
            best=best,
        )
    if best and score == best:
        return _("🌟 <b>You matched the best known score!</b>")
    return share_of_game(record)
