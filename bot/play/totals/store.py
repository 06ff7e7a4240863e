"""What finalising stores: each contest's summary, and the running totals of its kind."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.core.database.session import Session
from bot.play.contests.model import Contest
from bot.play.kinds import Kind
from bot.play.scores.store import WON, counted

# One of a server's totals: a kind, a period's name and a user id.
TotalKey = tuple[Kind, str, int]


class BestRivals(NamedTuple):
    score: int
    user_ids: list[int]


async def add(db: Session, contest: Contest, periods: Iterable[str]) -> int:
    """Summarise a contest that has no summary, and count it in each period. Returns its players."""
    await db.run(
        f"""INSERT INTO summaries (contest_id, players, apples, best, best_known)
            SELECT ?1, count(*), coalesce(sum(score), 0), coalesce(max(score), 0),
                   (SELECT par FROM boards WHERE id = ?2)
            FROM games WHERE contest_id = ?1 AND {counted()}""",
        contest.id,
        contest.deal.id,
    )
    await _count(db, contest, periods, times=1)
    await db.run("UPDATE contests SET finalised = 1 WHERE id = ?", contest.id)
    return int(await db.value("SELECT players FROM summaries WHERE contest_id = ?", contest.id))


async def withdraw(db: Session, contest: Contest, periods: Iterable[str]) -> None:
    """Undo `add`. It changes nothing for a contest that has no summary."""
    await _count(db, contest, periods, times=-1)
    await db.run("DELETE FROM summaries WHERE contest_id = ?", contest.id)
    await db.run("UPDATE contests SET finalised = 0 WHERE id = ?", contest.id)


async def best_rivals(db: Session, contest_id: int, user_id: int) -> BestRivals:
    """Who would win the contest without this player. It reads all of the contest's games."""
    others = f"contest_id = ?1 AND user_id != ?2 AND score > 0 AND {counted()}"
    rows = await db.rows(
        f"""SELECT coalesce(max(score), 0), json_group_array(user_id) FROM games
            WHERE score = (SELECT max(score) FROM games WHERE {others}) AND {others}""",
        contest_id,
        user_id,
    )
    return BestRivals(rows[0][0], json.loads(rows[0][1]))


async def count_games(db: Session, games: Sequence[tuple[int, Iterable[str]]], times: int) -> None:
    """Put games of finalised contests, each with its periods, in or out. Wins are left alone."""
    await db.run_many(
        """UPDATE summaries SET players = players + ?1,
                  apples = apples + ?1 * (SELECT score FROM games WHERE id = ?2)
           WHERE contest_id = (SELECT contest_id FROM games WHERE id = ?2)""",
        [(times, game_id) for game_id, _ in games],
    )
    await db.run_many(
        _counting("games.id = ?3", won="0"),
        [(period, times, game_id) for game_id, periods in games for period in periods],
    )


async def add_wins(db: Session, server_id: int, wins: Mapping[TotalKey, int]) -> None:
    await db.run_many(
        """UPDATE totals SET wins = wins + ?
           WHERE server_id = ? AND kind = ? AND period = ? AND user_id = ?""",
        [(change, server_id, *key) for key, change in wins.items()],
    )


async def set_best(db: Session, by_contest: Mapping[int, int]) -> None:
    await db.run_many("UPDATE summaries SET best = ?2 WHERE contest_id = ?1", by_contest.items())


async def _count(db: Session, contest: Contest, periods: Iterable[str], times: int) -> None:
    await db.run_many(
        _counting(f"contest_id = ?3 AND {counted()}", won=WON),
        [(period, times, contest.id) for period in periods],
    )


def _counting(games: str, won: str) -> str:
    """SQL that adds these games of finalised contests to the period ?1, ?2 times."""
    return f"""INSERT INTO totals (server_id, kind, period, user_id,
                                   apples, days, wins, compared_apples, best_known)
               SELECT server_id, kind, ?1, user_id, ?2 * score, ?2, ?2 * {won},
                      ?2 * score * (best_known IS NOT NULL AND NOT interrupted),
                      ?2 * coalesce(best_known, 0) * (NOT interrupted)
               FROM games JOIN summaries USING (contest_id) WHERE {games}
               ON CONFLICT (server_id, kind, period, user_id) DO UPDATE
               SET apples = apples + excluded.apples,
                   days = days + excluded.days,
                   wins = wins + excluded.wins,
                   compared_apples = compared_apples + excluded.compared_apples,
                   best_known = best_known + excluded.best_known"""
