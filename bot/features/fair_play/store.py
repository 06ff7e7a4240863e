"""The evidence that fair play notes are made from."""

import datetime as dt
from typing import NamedTuple

from bot.core.database.session import Session, from_millis, to_millis
from bot.features.fair_play.model import PastGame
from bot.play.kinds import RULES, Timer
from bot.play.scores.store import UNRANKED, kinds_where

_MILLISECOND = dt.timedelta(milliseconds=1)


class Limits(NamedTuple):
    """What makes a game worth a look."""

    percent_of_best_known: int
    # A timed game that is this close may make a note with few others, or none.
    striking_percent: int
    # So many moves within this long of the clock's start.
    opening: tuple[int, dt.timedelta]
    # So many moves within this long, anywhere in the game.
    burst: tuple[int, dt.timedelta]


async def doubtful_on(
    db: Session, server_id: int, date: dt.date, closed_after: dt.datetime, limits: Limits
) -> list[tuple[int, bool]]:
    ranked = kinds_where(lambda rules: rules.is_ranked)
    condition = f"""contests.server_id = ?7 AND contests.kind IN {ranked} AND date = ?8
                    AND closes_at > ?9"""
    return await _doubtful(
        db, limits, condition, server_id, date.isoformat(), to_millis(closed_after)
    )


async def doubtful_in(
    db: Session, contest_id: int, ended_after: dt.datetime, limits: Limits
) -> list[tuple[int, bool]]:
    condition = "contests.id = ?7 AND ends_at > ?8 AND NOT struck"
    return await _doubtful(db, limits, condition, contest_id, to_millis(ended_after))


async def _doubtful(
    db: Session, limits: Limits, condition: str, *values: object
) -> list[tuple[int, bool]]:
    """Games that are near the best known or too fast: whose, and whether it is striking."""
    (opening_moves, opening), (burst_moves, burst) = limits.opening, limits.burst
    started_at = " ".join(
        f"WHEN '{kind}' THEN ends_at - {rules.time_limit // _MILLISECOND}"
        for kind, rules in RULES.items()
    )
    own_clock = kinds_where(lambda rules: rules.timer is Timer.PER_PLAYER)
    too_fast = f"""games.kind IN {own_clock} AND (
        EXISTS (SELECT 1 FROM moves WHERE game_id = games.id AND number = ?3
                AND played_at <= ?4 + CASE games.kind {started_at} END)
        OR EXISTS (SELECT 1 FROM moves AS last CROSS JOIN moves AS first USING (game_id)
                   WHERE last.game_id = games.id AND last.number >= ?5
                     AND first.number = last.number - ?5 + 1
                     AND last.played_at - first.played_at BETWEEN 0 AND ?6))"""
    timed = kinds_where(lambda rules: rules.timer is not Timer.NONE)
    rows = await db.rows(
        f"""SELECT user_id,
                   (games.kind IN {timed} AND 100 * score >= ?2 * par) OR {too_fast} AS striking
            FROM contests CROSS JOIN boards ON boards.id = contests.board_id
            CROSS JOIN games ON contest_id = contests.id
            WHERE {condition} AND (100 * score >= ?1 * par OR striking) AND NOT {UNRANKED}""",
        limits.percent_of_best_known,
        limits.striking_percent,
        opening_moves,
        opening // _MILLISECOND,
        burst_moves,
        burst // _MILLISECOND,
        *values,
    )
    return [(user_id, bool(is_striking)) for user_id, is_striking in rows]


async def games_since(
    db: Session, server_id: int, user_id: int, closed_after: dt.datetime | None = None
) -> list[PastGame]:
    """A member's games in contests, open or closed and struck or not, newest first."""
    rows = await db.rows(
        f"""SELECT games.id, games.kind, number, date, score, par, struck, ends_at, part, parts
            FROM games CROSS JOIN contests ON contests.id = contest_id
            CROSS JOIN boards ON boards.id = contests.board_id
            WHERE games.server_id = ? AND user_id = ? AND closes_at > ? AND score > 0
              AND games.kind IN {kinds_where(lambda rules: rules.is_ranked)}
            ORDER BY games.id DESC""",
        server_id,
        user_id,
        to_millis(closed_after) if closed_after else 0,
    )
    games = []
    for game_id, kind, number, date, score, best_known, struck, ends_at, *parts in rows:
        rules, day = RULES[kind], dt.date.fromisoformat(date)
        started_at = from_millis(ends_at) - rules.time_limit if ends_at else None
        games.append(
            PastGame(
                game_id, rules, number, day, score, best_known, bool(struck), started_at, *parts
            )
        )
    return games
