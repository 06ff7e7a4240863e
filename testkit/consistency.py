"""What must be true of a database, whatever has happened to the bot."""

import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date

from bot.core.database import backups
from bot.core.database.connections import open_read_only
from bot.features.operations import checkup
from bot.features.operations import store as check_store
from bot.features.skills import fits as skill_fits
from engine.skill import Result, estimate

_COUNTS = """NOT struck AND (games.server_id, games.user_id) NOT IN
             (SELECT server_id, user_id FROM unrankings WHERE lifted_at IS NULL)"""


def rows(database, sql, *values):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


async def flaws_in(database):
    backups.check(database)
    flaws = []
    async with open_read_only(database) as (db, _):
        async for game_id, agrees in checkup.replayed(db, None):
            if not agrees:
                flaws.append(f"game {game_id}'s score is not its replay")
        wrong = await check_store.servers_with_wrong_totals(db)
    flaws += [f"server {server_id}'s all-time totals are wrong" for server_id in wrong]
    return flaws + _wrong_period_totals(database) + _wrong_flags(database) + _wrong_skills(database)


def _wrong_period_totals(database):
    difference = Counter()
    for server_id, kind, user_id, day, score in rows(
        database,
        f"""SELECT games.server_id, games.kind, user_id, date, score FROM games
           JOIN contests ON contests.id = contest_id JOIN summaries USING (contest_id)
           WHERE {_COUNTS} AND games.kind != 'race'""",
    ):
        for period in (day[:7], f"{date.fromisoformat(day):%G-W%V}"):
            difference[server_id, kind, user_id, period] += score
    for server_id, kind, user_id, period, apples in rows(
        database,
        "SELECT server_id, kind, user_id, period, apples FROM totals WHERE period != 'all'",
    ):
        difference[server_id, kind, user_id, period] -= apples
    return [f"the total of {whose} is out by {by}" for whose, by in difference.items() if by]


def _wrong_flags(database):
    half_finalised = rows(
        database,
        "SELECT id FROM contests WHERE finalised != (id IN (SELECT contest_id FROM summaries))",
    )
    return [f"contest {contest_id} is half finalised" for (contest_id,) in half_finalised]


def _wrong_skills(database):
    """A ladder may be waiting for its fit. One that is not must agree with the games."""
    finalised = rows(
        database,
        """SELECT DISTINCT server_id, CASE kind WHEN 'daily' THEN 'daily' ELSE 'speed' END
           FROM contests WHERE finalised""",
    )
    waiting = rows(database, "SELECT server_id, ladder FROM ladders WHERE fitted < revision")
    flaws = []
    for server_id, ladder in set(finalised) - set(waiting):
        fitted = estimate(_skill_results(database, server_id, ladder))
        expected = {user_id: round(skill.apples, 1) for user_id, skill in fitted.items()}
        sql = "SELECT user_id, apples FROM skills WHERE server_id = ? AND ladder = ?"
        if (stored := dict(rows(database, sql, server_id, ladder))) != expected:
            flaws.append(f"server {server_id}'s {ladder} skills are {stored}, not {expected}")
    return flaws


def _skill_results(database, server_id, ladder):
    games = rows(
        database,
        f"""SELECT games.user_id, contests.id, date, score, typical, contests.kind FROM games
            JOIN contests ON contests.id = games.contest_id AND finalised
            JOIN boards ON boards.id = contests.board_id
            LEFT JOIN races ON races.contest_id = contests.id
            WHERE games.server_id = ? AND {_COUNTS} AND NOT interrupted AND CASE ?
                WHEN 'daily' THEN games.kind = 'daily' AND score > 0
                ELSE games.kind = 'sprint' OR minutes = 2 AND attendance = 'present' END
            ORDER BY closes_at, contests.id""",
        server_id,
        ladder,
    )
    players = Counter(game[1] for game in games)
    order = {contest_id: number for number, contest_id in enumerate(players)}
    results, day = [], 0
    for user_id, contest_id, when, score, typical, kind in games:
        if kind != "race" or players[contest_id] > 1:
            day = max(day, date.fromisoformat(when).toordinal())
            timed = ladder == "speed"
            results.append(Result(user_id, order[contest_id], day, score, typical, timed))
    day = max((result.day for result in results if result.score), default=0)
    return [result for result in results if result.day > day - skill_fits.WINDOW.days]
