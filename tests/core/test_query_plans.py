"""No request may read more as a server's history grows than the days that it shows."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.core.database.session import Session
from bot.features.moderation import rules as moderation_rules
from bot.features.posts import recaps
from bot.features.posts import rules as post_rules
from bot.play.contests import daily
from bot.play.totals import finalising
from bot.screens import daily as daily_screens
from bot.screens import moves
from engine import play_greedy
from testkit import history
from testkit.consistency import rows
from testkit.requests import context, stats_requests
from testkit.support import fit_outdated

PLAYERS = 30
# How each table that grows may be entered, at the least.
KEYS = {
    "games": r"contest_id=\?|rowid=\?|server_id=\? AND user_id=\?",
    "moves": r"game_id=\?",
    "totals": r"server_id=\? AND kind=\? AND period=\?",
    "members": r"user_id=\?",
    "summaries": r"rowid=\?",
    "contests": r"server_id=\? AND kind=\?|contests_to_finalise|rowid=\?|board_id=\?",
    "boards": r"rowid=\?|seed=\?",
}


def wasteful_steps(path, statements):
    with closing(sqlite3.connect(path)) as db:
        steps = {
            (step, sql)
            for sql, values in statements
            for *_, step in db.execute(f"EXPLAIN QUERY PLAN {sql}", values)
        }
    return [
        (step, sql)
        for step, sql in steps
        if (match := re.match(r"(?:SCAN|SEARCH) (?:TABLE )?(\w+)", step))
        and match[1] in KEYS
        and ("AUTOMATIC" in step or not re.search(KEYS[match[1]], step))
    ]


@pytest.fixture
async def path(tmp_path, clock, app):
    filled = tmp_path / "applegame.db"
    await history.fill(filled, players=PLAYERS, days=3, now=clock.now, has_champion=True)
    return filled


@pytest.fixture
def statements(path, monkeypatch):
    seen = []
    read, run_many = Session.rows, Session.run_many

    async def noting_rows(self, sql, *values):
        seen.append((sql, values))
        return await read(self, sql, *values)

    async def noting_many(self, sql, many):
        many = list(many)
        seen.extend((sql, values) for values in many[:1])
        await run_many(self, sql, many)

    monkeypatch.setattr(Session, "rows", noting_rows)
    monkeypatch.setattr(Session, "run_many", noting_many)
    return seen


async def test_leaderboards_and_stats_use_keys_and_never_the_writer(app, path, statements):
    for request in stats_requests(app, PLAYERS).values():
        await request()
    await recaps.report(app, await daily.today(app, history.SERVER))
    assert any("FROM totals" in sql for sql, _ in statements)
    assert not any(sql.startswith("BEGIN") for sql, _ in statements)
    assert wasteful_steps(path, statements) == []


async def test_midnight_and_a_whole_game_use_keys(app, clock, path, statements):
    clock.advance(days=1)
    ctx = context(app, 0)
    await daily_screens.daily(ctx)
    await post_rules.due_servers(app)
    for move in play_greedy((await daily.today(app, history.SERVER)).deal.board).moves:
        screen = await moves.move(ctx, *move)
    assert "No move is left" in screen.text
    assert not any("INTO totals" in sql for sql, _ in statements)
    await finalising.finalise_overdue(app)
    assert any("INTO totals" in sql for sql, _ in statements)
    assert wasteful_steps(path, statements) == []


async def test_unranking_and_fitting_skills_use_keys(app, path, statements):
    ((winner,),) = rows(path, "SELECT user_id FROM totals WHERE wins LIMIT 1")
    for unranked in (True, False):
        await moderation_rules.set_unranked(app, history.SERVER, winner, unranked)
    await fit_outdated(app)
    assert any("SET wins" in sql for sql, _ in statements)
    assert wasteful_steps(path, statements) == []


@pytest.mark.parametrize("where", ["score > 0", "server_id = 1"])
def test_reading_all_of_a_servers_games_is_noticed(path, where):
    assert wasteful_steps(path, [(f"SELECT sum(score) FROM games WHERE {where}", ())])
