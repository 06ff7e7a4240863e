"""Rivals' names, and who won."""

from collections.abc import Sequence

from bot.features.pacers import text as pacer_text
from bot.features.rivals.rules import Rival
from bot.i18n import Markup, _, lazy, markup

RACE_MY_GHOST = lazy("Race my ghost")
_OWN_GHOST = lazy("👻 Your ghost")


def name(rival: Rival) -> str:
    if rival.target:
        return pacer_text.name(rival.target)
    return _OWN_GHOST if rival.member is None else rival.member


def outcome(score: int, rivals: Sequence[Rival]) -> Markup:
    """Against the strongest, as that decides who won."""
    best = max(rivals, key=lambda rival: rival.pace[-1])
    theirs = best.pace[-1]
    rival = name(best) if best.member is None else markup.name(best.member)
    parts = {"rival": rival, "score": score, "theirs": theirs}
    if score > theirs:
        return _("<b>You won</b>, {score} to {theirs}, against {rival}.", **parts)
    if score < theirs:
        return _("<b>{rival} won</b>, {theirs} to {score}.", **parts)
    return _("<b>A draw</b> with {rival}, at {score}.", rival=rival, score=score)
