"""The evidence that fair play notes are made from."""

import datetime as dt
from typing import NamedTuple

from bot.core.database.session import Session, from_millis
from bot.features.fair_play.model import PastGame
from bot.play.kinds import RULES, Timer
from bot.play.scores.store import UNRANKED, kinds_where

_MILLISECOND = dt.timedelta(milliseconds=1)


class Limits(NamedTuple):
    """What makes a game worth a look."""

    percent_of_best_known: int
    # So many moves within this long of the clock's start.
    opening: tuple[int, dt.timedelta]
    # So many moves within this long, anywhere in the game.
    burst: tuple[int, dt.timedelta]


async def doubtful_games(
    db: Session, server_id: int, date: dt.date, limits: Limits
) -> list[tuple[int, bool]]:
    """A date's games that are near the best known or too fast: whose, and whether too fast."""
    (opening_moves, opening), (burst_moves, burst) = limits.opening, limits.burst
    started_at = " ".join(
        f"WHEN '{kind}' THEN ends_at - {rules.time_limit // _MILLISECOND}"
        for kind, rules in RULES.items()
    )
    own_clock = kinds_where(lambda rules: rules.timer is Timer.PER_PLAYER)
    too_fast = f"""games.kind IN {own_clock} AND (
        EXISTS (SELECT 1 FROM moves WHERE game_id = games.id AND number = ?4
                AND played_at <= ?5 + CASE games.kind {started_at} END)
        OR EXISTS (SELECT 1 FROM moves AS last CROSS JOIN moves AS first USING (game_id)
                   WHERE last.game_id = games.id AND last.number >= ?6
                     AND first.number = last.number - ?6 + 1
                     AND last.played_at - first.played_at BETWEEN 0 AND ?7))"""
    rows = await db.rows(
        f"""SELECT user_id, {too_fast} AS too_fast
            FROM contests CROSS JOIN boards ON boards.id = contests.board_id
            CROSS JOIN games ON contest_id = contests.id
            WHERE contests.server_id = ?1 AND date = ?2
              AND contests.kind IN {kinds_where(lambda rules: rules.is_ranked)}
              AND (100 * score >= ?3 * par OR too_fast) AND NOT {UNRANKED}""",
        server_id,
        date.isoformat(),
        limits.percent_of_best_known,
        opening_moves,
        opening // _MILLISECOND,
        burst_moves,
        burst // _MILLISECOND,
    )
    return [(user_id, bool(is_fast)) for user_id, is_fast in rows]


async def games_since(db: Session, server_id: int, user_id: int, since: dt.date) -> list[PastGame]:
    """A member's games in contests, struck or not, newest first."""
    rows = await db.rows(
        f"""SELECT games.id, games.kind, number, date, score, par, struck, ends_at
            FROM contests CROSS JOIN games ON contest_id = contests.id AND user_id = ?
            CROSS JOIN boards ON boards.id = contests.board_id
            WHERE contests.server_id = ? AND date >= ? AND score > 0
              AND contests.kind IN {kinds_where(lambda rules: rules.is_ranked)}
            ORDER BY date DESC, games.id DESC""",
        user_id,
        server_id,
        since.isoformat(),
    )
    games = []
    for game_id, kind, number, date, score, best_known, struck, ends_at in rows:
        rules, day = RULES[kind], dt.date.fromisoformat(date)
        started_at = from_millis(ends_at) - rules.time_limit if ends_at else None
        games.append(
            PastGame(game_id, rules, number, day, score, best_known, bool(struck), started_at)
        )
    return games
