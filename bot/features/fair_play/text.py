"""Fair play notes, which only admins read. They give evidence, and accuse nobody."""

from collections.abc import Sequence
from math import ceil

from bot.features.fair_play.evidence import Pool
from bot.features.fair_play.model import PastGame
from bot.features.fair_play.notices import Notice
from bot.features.fair_play.rules import NearBest, Note, TooFast
from bot.features.leaderboards import text as leaderboard_text
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.boards import text as board_text

NOT_PROOF = lazy("A note is not proof, and only admins see it. Talk to the player first.")
_NEAR_BEST = {
    Pool.UNTIMED: lazy("{games} of their last {latest} dailies: {percent} of best known or more"),
    Pool.TIMED: lazy("{games} of their last {latest} timed games: {percent} of best known or more"),
    Pool.OWN_CLOCK: lazy("They reached {percent} of best known in a game of 120 seconds"),
}


def notice(found: Notice, server_name: str | None = None) -> Markup:
    """A direct message must name the server."""
    event = markup.literal(found.event.name or f"#{found.event.number}")
    return markup.lines(
        markup.dotted(
            _("🔎 <b>Fair play</b>"), markup.name(server_name) if server_name else None, event
        ),
        *map(named, found.notes),
        NOT_PROOF,
        _("The event has ended. A strike still corrects its winners, trophy and role.")
        if found.is_over
        else _("The event ends {time}.", time=found.event.closes_at),
        _(
            "Use <code>/audit</code> in the server to see their games or strike one. "
            "This event sends no more notices, so look there for any later notes."
        ),
    )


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


def title(game: PastGame) -> Markup:
    return board_text.numbered(game.rules, game.number, game.part, game.parts)


def evidence(note: Note) -> Markup:
    return markup.lines(*(f"⚑ {_evidence(each)}" for each in note.evidence))


def _evidence(found: NearBest | TooFast) -> Markup:
    if isinstance(found, NearBest):
        games, latest, percent = found.found
        message = _NEAR_BEST[found.pool]
        return message.fill(games=games, latest=latest, percent=formats.percent(percent))
    return ngettext(
        "{title}: {moves} moves within {count} second, faster than hands allow",
        "{title}: {moves} moves within {count} seconds, faster than hands allow",
        max(1, ceil(found.took.total_seconds())),
        title=title(found.game),
        moves=found.moves,
    )
