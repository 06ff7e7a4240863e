"""What `/audit` shows: a server's notes, a member's games, or when one game's moves came."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby

from bot.features.fair_play import text as fair_play_text
from bot.features.fair_play.model import PastGame
from bot.features.leaderboards import text as leaderboard_text
from bot.features.moderation.rules import Audit, MemberAudit, ServerAudit
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.boards import text as board_text

UNRANK = lazy("Unrank")
BRING_BACK = lazy("Bring back")
ALL_GAMES = lazy("All their games")
EARLIER = lazy("Earlier")
LATER = lazy("Later")
UNRANKED = lazy(
    "🚫 <b>Unranked</b>: their results count in no table, win or skill. Their boards tell them so."
)
BROUGHT_BACK = lazy("✅ Their results count again, past ones too. Their boards tell them so.")
MOST_UNRANKED_LISTED = 5

_MOST_BATCHES_LISTED = 25


def server(found: ServerAudit) -> Markup:
    unranked = leaderboard_text.names([each.name for each in found.unranked], MOST_UNRANKED_LISTED)
    return markup.lines(
        _("🔎 <b>Fair play</b>"),
        *map(fair_play_text.named, found.notes),
        fair_play_text.NOT_PROOF
        if found.notes
        else _("Nothing stands out in the last four weeks."),
        _("🚫 Unranked: {names}", names=unranked) if found.unranked else None,
        _("Give <code>/audit</code> a member to see their games."),
    )


def member(found: MemberAudit) -> Markup:
    today = found.today
    rows = [_past_game(*game) for game in found.games if not today or game[0].id != today.game_id]
    return markup.lines(
        _game(today) if today else f"🔎 {markup.bold(markup.name(found.member.name))}",
        UNRANKED if found.unranked else None,
        markup.lines(fair_play_text.evidence(found.note), fair_play_text.NOT_PROOF)
        if found.note
        else None,
        _("<b>Their games, beside the best known</b>") if rows else None,
        *rows,
        _("Press a game to see its timing, or to strike it.") if rows else None,
        None if rows or today else _("They have no game in a contest here."),
    )


def audit(found: Audit) -> Markup:
    return markup.lines(_game(found), UNRANKED if found.unranked else None)


def _past_game(game: PastGame, times: Sequence[datetime]) -> Markup:
    score = markup.bold(formats.number(game.score))
    return markup.dotted(
        fair_play_text.title(game),
        f"{score}/{formats.number(game.best_known)}" if game.best_known else score,
        ngettext(
            "{count} move in {span}",
            "{count} moves in {span}",
            len(times),
            span=_span(max(times) - min(times)),
        )
        if times
        else None,
        _("🚫 struck") if game.struck else None,
    )


def _game(found: Audit) -> Markup:
    return markup.lines(
        f"🔎 {board_text.heading(found.contest)}",
        ngettext(
            "{name} scored <b>{score}</b> in {count} move.",
            "{name} scored <b>{score}</b> in {count} moves.",
            len(found.move_times),
            name=markup.name(found.member.name),
            score=found.score,
        ),
        _("🚫 <b>Struck</b>: it counts in no rank, total or streak.") if found.struck else None,
        _timing(found.move_times) if found.move_times else None,
    )


def _timing(move_times: Sequence[datetime]) -> Markup:
    """Moves that were sent together share a time, so a paste shows as one large batch."""
    batches = [(time, len(list(moves))) for time, moves in groupby(move_times)]
    first, last = move_times[0], move_times[-1]
    listed = [f"{markup.code(f'+{_span(time - first)}')} ×{size}" for time, size in batches]
    if unlisted := len(listed[_MOST_BATCHES_LISTED:]):
        more = ngettext("and {count} more", "and {count} more", unlisted)
        listed[_MOST_BATCHES_LISTED:] = [more]
    summary = _(
        "The first move came {time}, and the last {span} later. "
        "They sent at most <b>{moves}</b> at once.",
        time=first,
        span=_span(last - first),
        moves=max(size for _time, size in batches),
    )
    return markup.lines(summary, markup.dotted(*listed))


def _span(duration: timedelta) -> Markup:
    minutes, seconds = divmod(round(duration.total_seconds()), 60)
    return Markup(f"{minutes // 60}:{minutes % 60:02}:{seconds:02}")
