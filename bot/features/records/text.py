"""Personal bests, recent means and race records."""

from collections.abc import Iterator

from bot.core.text.figures import Figure
from bot.features.records.rules import PersonalBest, Records
from bot.i18n import Markup, _, formats, ngettext


def figures(found: Records) -> Iterator[list[Figure]]:
    if found.best:
        score = formats.number(found.best.score)
        best = _("⏱ Best in 120 seconds <b>{score}</b>", score=score)
        timed = [Figure(_("Best in 120 seconds"), score, best)]
        if found.recent_mean is not None:
            mean = formats.number(found.recent_mean, decimals=1)
            recent = _("recent mean <b>{mean}</b>", mean=mean)
            timed.append(Figure(_("Recent mean in 120 seconds"), mean, recent))
        yield timed
    if found.races:
        wins, races = found.race_wins, found.races
        won = ngettext(
            "🏁 Won <b>{wins}</b> of {count} race",
            "🏁 Won <b>{wins}</b> of {count} races",
            races,
            wins=wins,
        )
        yield [Figure(_("Races won"), _("{wins} of {races}", wins=wins, races=races), won)]


def race_head_to_head(found: Records) -> Markup | None:
    versus = found.head_to_head
    if not (versus and any(versus)):
        return None
    return _("You against them in races: {won} won, {drawn} drawn, {lost} lost", **versus._asdict())


def personal_best(best: PersonalBest | None) -> Markup | None:
    if best is None:
        return None
    if best.is_new:
        return _("🎉 <b>A personal best!</b> Your old one was {score}.", score=best.before)
    if best.score == best.before:
        return _("You equalled your personal best.")
    return _("Your best in 120 seconds is {score}.", score=best.before)
