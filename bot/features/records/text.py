"""Personal bests, recent means and race records."""

from bot.features.records.rules import PersonalBest, Records
from bot.i18n import Markup, _, formats, markup, ngettext


def records(found: Records) -> list[Markup]:
    """The lines that `/stats` adds, if there is anything to say."""
    lines = []
    if found.best:
        best = _("⏱ Best in 120 seconds <b>{score}</b>", score=found.best.score)
        mean = found.recent and _(
            "recent mean <b>{mean}</b>", mean=formats.number(found.recent.apples, decimals=1)
        )
        lines.append(markup.dotted(best, mean))
    if found.races:
        lines.append(
            ngettext(
                "🏁 Won <b>{wins}</b> of {count} race",
                "🏁 Won <b>{wins}</b> of {count} races",
                found.races,
                wins=found.race_wins,
            )
        )
    if versus := race_head_to_head(found):
        lines.append(versus)
    return lines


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
