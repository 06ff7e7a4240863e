"""Fair play notes, which only admins read. They give evidence, and accuse nobody."""

from collections.abc import Sequence
from math import ceil

from bot.features.fair_play.rules import NearBest, Note, TooFast
from bot.features.leaderboards import text as leaderboard_text
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.boards import text as board_text
from bot.play.kinds import Kind

NOT_PROOF = lazy("A note is not proof, and only admins see it. Talk to the player first.")
_NEAR_BEST = {
    Kind.DAILY: lazy("{games} of their last {latest} dailies: {percent} of best known or more"),
    Kind.SPRINT: lazy("{games} of their last {latest} sprints: {percent} of best known or more"),
    Kind.RACE: lazy("{games} of their last {latest} races: {percent} of best known or more"),
}
_NEAR_BEST_IN_ANY = lazy("{games} of their last {latest} games: {percent} of best known or more")


def in_setup(notes: Sequence[Note]) -> Markup:
    """The first note's evidence, and the names in the others."""
    first, *others = notes
    return markup.lines(
        _("⚑ <b>Fair play</b>: {name} is worth a look.", name=markup.name(first.member.name)),
        _evidence(first.evidence[0]),
        _("Also noted: {names}", names=leaderboard_text.names([n.member.name for n in others], 3))
        if others
        else None,
        _("<code>/audit</code> has the details. Only admins see this."),
    )


def named(note: Note) -> Markup:
    return markup.lines(
        f"⚑ {markup.bold(markup.name(note.member.name))}", _evidence(note.evidence[0])
    )


def evidence(note: Note) -> Markup:
    return markup.lines(*(f"⚑ {_evidence(each)}" for each in note.evidence))


def _evidence(found: NearBest | TooFast) -> Markup:
    if isinstance(found, NearBest):
        games, latest, percent = found.found
        message = _NEAR_BEST.get(found.rules.kind, _NEAR_BEST_IN_ANY)
        return message.fill(games=games, latest=latest, percent=formats.percent(percent))
    return ngettext(
        "{title}: {moves} moves within {count} second, faster than hands allow",
        "{title}: {moves} moves within {count} seconds, faster than hands allow",
        max(1, ceil(found.took.total_seconds())),
        title=board_text.numbered(found.game.rules, found.game.number),
        moves=found.moves,
    )
