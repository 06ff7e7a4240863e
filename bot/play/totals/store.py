"""What finalising stores: each contest's summary, and the running totals of its kind."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.core.database.session import Session
from bot.play.contests.model import Contest
from bot.play.contests.periods import totals_of
from bot.play.kinds import RULES, Rules
from bot.play.scores.store import WON, counted, played


class FinalisedGame(NamedTuple):
    id: int
    contest_id: int
    score: int
    # It wins its contest whenever its player is ranked.
    is_win: bool
    rules: Rules
    # The names of the totals that it counts in.
    periods: list[str]


class BestRivals(NamedTuple):
    score: int
    # As a JSON list.
    user_ids: str


async def add(db: Session, contest: Contest) -> int:
    """Summarise a contest that has no summary, and count it in each period. Returns its players."""
    await db.run(
        f"""INSERT INTO summaries (contest_id, players, apples, best, best_known)
            SELECT ?1, count(*), coalesce(sum(score), 0), coalesce(max(score), 0),
                   (SELECT par FROM boards WHERE id = ?2)
            FROM games WHERE contest_id = ?1 AND {counted()}""",
        contest.id,
        contest.deal.id,
    )
    await _count(db, contest, times=1)
    await db.run("UPDATE contests SET finalised = 1 WHERE id = ?", contest.id)
    return int(await db.value("SELECT players FROM summaries WHERE contest_id = ?", contest.id))


async def withdraw(db: Session, contest: Contest) -> None:
    """Undo `add`. It changes nothing for a contest that has no summary."""
    await _count(db, contest, times=-1)
    await db.run("DELETE FROM summaries WHERE contest_id = ?", contest.id)
    await db.run("UPDATE contests SET finalised = 0 WHERE id = ?", contest.id)


async def finalised_games(
    db: Session, server_id: int, user_id: int, last_id: int
) -> list[FinalisedGame]:
    """Those up to this game id."""
    rows = await db.rows(
        f"""SELECT games.id, contest_id, score, {WON}, games.kind, date
            FROM games CROSS JOIN summaries USING (contest_id)
            CROSS JOIN contests ON contests.id = contest_id
            WHERE games.server_id = ? AND user_id = ? AND games.id <= ? AND {played()}""",
        server_id,
        user_id,
        last_id,
    )
    return [
        FinalisedGame._make((*game, RULES[kind], totals_of(RULES[kind], date.fromisoformat(day))))
        for *game, kind, day in rows
    ]


async def best_rivals(db: Session, contest_id: int, user_id: int) -> BestRivals:
    """Who would win the contest without this player. It reads all of the contest's games."""
    others = f"contest_id = ?1 AND user_id != ?2 AND score > 0 AND {counted()}"
    rows = await db.rows(
        f"""SELECT coalesce(max(score), 0), json_group_array(user_id) FROM games
            WHERE score = (SELECT max(score) FROM games WHERE {others}) AND {others}""",
        contest_id,
        user_id,
    )
    return BestRivals(*rows[0])


async def count_games(db: Session, games: Sequence[FinalisedGame], times: int) -> None:
    """Add one player's games to the summaries and to that player's totals, once or minus once."""
    await db.run_many(
        "UPDATE summaries SET players = players + ?, apples = apples + ? WHERE contest_id = ?",
        [(times, times * game.score, game.contest_id) for game in games],
    )
    await db.run_many(
        _counting("games.id = ?3"),
        [(period, times, game.id) for game in games for period in game.periods],
    )


async def count_sole_wins(
    db: Session, server_id: int, wins: Sequence[tuple[FinalisedGame, BestRivals]], times: int
) -> None:
    """As each game comes in it takes the win from the next best. As it goes, it gives that back."""
    await db.run_many(
        "UPDATE summaries SET best = ? WHERE contest_id = ?",
        [(game.score if times > 0 else rivals.score, game.contest_id) for game, rivals in wins],
    )
    await db.run_many(
        """UPDATE totals SET wins = wins - ? WHERE server_id = ? AND kind = ? AND period = ?
           AND user_id IN (SELECT value FROM json_each(?))""",
        [
            (times, server_id, game.rules.kind, period, rivals.user_ids)
            for game, rivals in wins
            for period in game.periods
        ],
    )


async def _count(db: Session, contest: Contest, times: int) -> None:
    await db.run_many(
        _counting(f"contest_id = ?3 AND {counted()}"),
        [(period, times, contest.id) for period in totals_of(contest.rules, contest.date)],
    )


def _counting(games: str) -> str:
    """SQL that adds these games of finalised contests to the period ?1, ?2 times."""
    return f"""INSERT INTO totals (server_id, kind, period, user_id,
                                   apples, days, wins, compared_apples, best_known)
               SELECT server_id, kind, ?1, user_id, ?2 * score, ?2, ?2 * {WON},
                      ?2 * score * (best_known IS NOT NULL AND NOT interrupted),
                      ?2 * coalesce(best_known, 0) * (NOT interrupted)
               FROM games JOIN summaries USING (contest_id) WHERE {games}
               ON CONFLICT (server_id, kind, period, user_id) DO UPDATE
               SET apples = apples + excluded.apples,
                   days = days + excluded.days,
                   wins = wins + excluded.wins,
                   compared_apples = compared_apples + excluded.compared_apples,
                   best_known = best_known + excluded.best_known"""
