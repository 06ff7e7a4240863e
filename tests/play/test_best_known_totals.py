"""A leaderboard's shares of the best known scores come from the totals, and match the games."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from bot.core.app import open_app
from bot.core.database.session import Session
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.leaderboards.model import PAGE_SIZE
from bot.play.contests import daily
from bot.play.contests.periods import Period, first_and_last, total_keys
from bot.play.totals import finalising
from testkit import history
from testkit.consistency import rows

PLAYERS = 12
LONGER = (Period.WEEK, Period.MONTH, Period.ALL)


async def solve_all(app):
    async with app.transaction() as uow:
        await uow.db.run("UPDATE boards SET par = 140 + id WHERE par IS NULL")


async def finalise_again(app, contests):
    async with app.transaction() as uow:
        for contest in contests:
            await finalising.unfinalise(uow, contest)
    while await finalising.finalise_overdue(app):
        pass


async def table_of(app, period):
    today = await daily.today(app, history.SERVER)
    return await leaderboard_rules.leaderboard(app, history.player(0), period, today)


@pytest.fixture
async def contests(app, clock, tmp_path):
    """Ten days of a full server, whose boards were solved only after they were finalised."""
    await history.fill(tmp_path / "applegame.db", players=PLAYERS, days=10, now=clock.now)
    await solve_all(app)
    return await daily.recent(app, history.SERVER, 10)


@pytest.mark.parametrize("solved_in_time", [0, 4, 10])
async def test_shares_match_the_games_however_late_a_board_is_solved(
    app, contests, solved_in_time, tmp_path
):
    for _ in range(2):
        await finalise_again(app, (await daily.recent(app, history.SERVER, 10))[:solved_in_time])
    for period in LONGER:
        table = await table_of(app, period)
        dates = first_and_last(period, table.anchor.date)
        assert len(table.against_best_known) >= PAGE_SIZE
        for user_id, found in table.against_best_known.items():
            assert [found] == rows(
                tmp_path / "applegame.db",
                """SELECT sum(score), sum(par) FROM games JOIN contests ON contests.id = contest_id
                   JOIN boards ON boards.id = games.board_id
                   WHERE user_id = ? AND date BETWEEN ? AND ?""",
                user_id,
                *map(date.isoformat, dates),
            )


async def test_all_time_reads_no_old_game(app, contests):
    await finalise_again(app, contests)
    before = await table_of(app, Period.ALL)
    async with app.transaction() as uow:
        await uow.db.run("DELETE FROM games WHERE contest_id IN (SELECT contest_id FROM summaries)")
    assert await table_of(app, Period.ALL) == before


async def test_a_days_table_asks_nothing_that_it_does_not_show(app, contests, monkeypatch):
    today, asked, run = await daily.today(app, history.SERVER), [], Session.rows

    async def noting(self, sql, *values):
        asked.append(sql)
        return await run(self, sql, *values)

    monkeypatch.setattr(Session, "rows", noting)
    table = await leaderboard_rules.leaderboard(app, history.player(0), Period.DAY, today)
    assert len(table.rows) == PAGE_SIZE
    assert sum(" games" in sql for sql in asked) == 1


async def test_an_upgrade_fills_the_totals_in(tmp_path, clock):
    path = tmp_path / "released.db"
    shutil.copy(Path(__file__).parents[1] / "releases" / "version-6.sqlite", path)
    async with open_app(path, clock):
        pass
    expected = {}
    for server_id, user_id, day, score, best_known in rows(
        path,
        """SELECT games.server_id, user_id, date, score, par FROM games
           JOIN contests ON contests.id = contest_id JOIN boards ON boards.id = games.board_id
           WHERE finalised AND games.kind = 'daily' AND score AND NOT struck AND par""",
    ):
        for period in total_keys(date.fromisoformat(day)).values():
            apples, best = expected.get((server_id, user_id, period), (0, 0))
            expected[server_id, user_id, period] = apples + score, best + best_known
    stored = rows(
        path, "SELECT server_id, user_id, period, compared_apples, best_known FROM totals"
    )
    assert expected
    assert {row[:3]: row[3:] for row in stored if row[4]} == expected
