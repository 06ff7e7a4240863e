"""The evidence that fair play notes are made from."""

import datetime as dt

from bot.core.database.session import Session, from_millis
from bot.features.fair_play.evidence import BURST, DOUBTFUL_PERCENT, OPENING, STRIKING_PERCENT
from bot.features.fair_play.model import PastGame
from bot.play.kinds import RULES, Timer
from bot.play.scores.store import UNRANKED, kinds_on, kinds_where

_MILLISECOND = dt.timedelta(milliseconds=1)


async def doubtful_on(
    db: Session, server_id: int, date: dt.date, closed_after: dt.datetime
) -> list[tuple[int, bool]]:
    ranked = kinds_where(lambda rules: rules.is_ranked)
    on_date = f"contests.server_id = ? AND contests.kind IN {ranked} AND date = ? AND closes_at > ?"
    return await _doubtful(db, on_date, server_id, date, closed_after)


async def doubtful_in(
    db: Session, contest_id: int, ended_after: dt.datetime
) -> list[tuple[int, bool]]:
    condition = "contests.id = ? AND ends_at > ? AND NOT struck"
    return await _doubtful(db, condition, contest_id, ended_after)


async def _doubtful(db: Session, condition: str, *values: object) -> list[tuple[int, bool]]:
    """Games that are near the best known or too fast: whose, and whether it is striking."""
    (opening_moves, opening), (burst_moves, burst) = OPENING, BURST
    started_at = " ".join(
        f"WHEN '{kind}' THEN ends_at - {rules.time_limit // _MILLISECOND}"
        for kind, rules in RULES.items()
    )
    own_clock = kinds_on(Timer.PER_PLAYER)
    too_fast = f"""games.kind IN {own_clock} AND (
        EXISTS (SELECT 1 FROM moves WHERE game_id = games.id AND number = {opening_moves}
                AND played_at <= {opening // _MILLISECOND} + CASE games.kind {started_at} END)
        OR EXISTS (SELECT 1 FROM moves AS last CROSS JOIN moves AS first USING (game_id)
                   WHERE last.game_id = games.id AND last.number >= {burst_moves}
                     AND first.number = last.number - {burst_moves} + 1
                     AND last.played_at - first.played_at BETWEEN 0 AND {burst // _MILLISECOND}))"""
    timed = kinds_where(lambda rules: rules.timer is not Timer.NONE)
    rows = await db.rows(
        f"""SELECT user_id, (games.kind IN {timed} AND 100 * score >= {STRIKING_PERCENT} * par)
                            OR {too_fast} AS striking
            FROM contests CROSS JOIN boards ON boards.id = contests.board_id
            CROSS JOIN games ON contest_id = contests.id
            WHERE {condition} AND (100 * score >= {DOUBTFUL_PERCENT} * par OR striking)
              AND NOT {UNRANKED}""",
        *values,
    )
    return [(user_id, bool(is_striking)) for user_id, is_striking in rows]


async def games_since(
    db: Session, server_id: int, user_id: int, closed_after: dt.datetime | None = None
) -> list[PastGame]:
    """A member's games in contests, open or closed and struck or not, newest first."""
    rows = await db.rows(
        f"""SELECT games.id, games.kind, ends_at, number, part, parts, score, par, struck
            FROM games CROSS JOIN contests ON contests.id = contest_id
            CROSS JOIN boards ON boards.id = contests.board_id
            WHERE games.server_id = ? AND user_id = ? AND closes_at > ? AND score > 0
              AND games.kind IN {kinds_where(lambda rules: rules.is_ranked)}
            ORDER BY games.id DESC""",
        server_id,
        user_id,
        closed_after or 0,
    )
    return [
        PastGame(game_id, RULES[kind], ends_at and from_millis(ends_at), *facts)
        for game_id, kind, ends_at, *facts in rows
    ]
