"""Skills follow the stored games, whatever happens to those."""

import asyncio
import shutil

import pytest

from bot.core.app import open_app
from bot.core.tasks import in_background
from bot.features.leaderboards.rules import OWN_PAGE
from bot.features.moderation import rules as moderation_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.skills import fits as skill_fits
from bot.features.skills import rules as skill_rules
from bot.features.skills import store as skill_store
from bot.play.kinds import Kind, Ladder
from bot.play.totals import finalising
from testkit import history
from testkit.consistency import flaws_in, rows
from testkit.support import SERVER, play_daily, play_some, player, settle, solve_boards
from tests.releases.make import FOLDER

ANN, BOB, CY = map(player, (1, 2, 3))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "applegame.db"


async def games_counted(app, ladder=Ladder.DAILY):
    await settle(app)
    table = await skill_rules.table(app, ANN, ladder)
    return {row.skill.user_id: row.skill.games for row in table.rows}


async def play_days(app, clock, days):
    for _ in range(days):
        views = [await play_daily(app, who, 10 * who.user_id) for who in (ANN, BOB, CY)]
        clock.advance(days=1)
    return views


async def test_a_strike_an_unranking_and_an_erasure_are_reflected(app, clock, path):
    anns, *_ = await play_days(app, clock, 3)
    await play_daily(app, ANN, 5)
    assert await games_counted(app) == {1: 3, 2: 3, 3: 3}
    before = await skill_rules.table(app, ANN, Ladder.DAILY)

    for change, undo, expected in (
        (moderation_rules.set_struck, anns.record.id, {1: 2, 2: 3, 3: 3}),
        (moderation_rules.set_unranked, CY.user_id, {1: 3, 2: 3}),
    ):
        await change(app, SERVER, undo, True)
        assert await games_counted(app) == expected
        assert await flaws_in(path) == []
        await change(app, SERVER, undo, False)
        await settle(app)
        assert await skill_rules.table(app, ANN, Ladder.DAILY) == before

    assert [each["games"] for each in (await privacy_rules.export(app, 3))["skills"]] == [3]
    await privacy_rules.erase(app, CY.user_id)
    assert rows(path, "SELECT * FROM skills WHERE user_id = 3") == []
    assert await games_counted(app) == {1: 3, 2: 3}
    assert await flaws_in(path) == []


async def test_a_typical_score_that_comes_late_is_used(app, clock, path):
    await play_days(app, clock, 1)
    await settle(app)
    before = rows(path, "SELECT apples FROM skills")
    await solve_boards(app)
    await settle(app)
    assert rows(path, "SELECT apples FROM skills") != before
    assert await flaws_in(path) == []


@pytest.mark.parametrize(
    ("minutes", "on_time", "expected"),
    [(2, (ANN, BOB), {1: 1, 2: 1}), (2, (ANN,), {}), (3, (ANN, BOB), {})],
)
async def test_a_race_counts_if_two_were_there_for_its_two_minutes(
    app, clock, minutes, on_time, expected
):
    lobby = await race_rules.open_lobby(app, ANN, 1, minutes=minutes)
    for who in on_time:
        await race_rules.join(app, who, lobby.id)
    await race_rules.start(app, ANN, lobby.id)
    clock.advance(seconds=30)
    for who in (*on_time, CY):
        await play_some(app, who, await race_rules.open_game(app, who, lobby.id), 5)
    clock.advance(minutes=5)
    assert await games_counted(app, Ladder.SPEED) == expected
    assert await games_counted(app) == {}


async def race_between(app, clock, entrants, shown):
    lobby = await race_rules.open_lobby(app, entrants[0], 1, minutes=2)
    for who in entrants:
        await race_rules.join(app, who, lobby.id)
    await race_rules.start(app, entrants[0], lobby.id)
    clock.advance(seconds=11)
    for who in shown:
        await race_rules.open_game(app, who, lobby.id)
    clock.advance(minutes=3)


async def test_a_race_counts_only_for_those_who_were_shown_its_board(app, clock, path):
    await race_between(app, clock, (ANN, BOB, CY), shown=(ANN, BOB))
    assert await games_counted(app, Ladder.SPEED) == {1: 1, 2: 1}
    assert await flaws_in(path) == []


async def test_idle_races_leave_everyone_elses_skill_as_it_was(app, clock, path):
    await history.fill(path, players=4, days=6, now=clock.now, kinds=(Kind.SPRINT,))
    clock.advance(days=1)
    await settle(app)
    others = "SELECT * FROM skills WHERE user_id NOT IN (901, 902) ORDER BY user_id"
    before = rows(path, others)
    idlers = player(901), player(902)
    clock.advance(days=61)
    await race_between(app, clock, idlers, shown=idlers)
    async with app.transaction() as uow:
        # Copies of that race, by SQL: far quicker than running them.
        for _ in range(400):
            await copy_latest_contest(uow.db)
    assert (await games_counted(app, Ladder.SPEED))[901] == 401
    assert len(before) == 4
    assert rows(path, others) == before


async def copy_latest_contest(db):
    columns = "server_id, kind, board_id, date, zone, opens_at, closes_at"
    copy = await db.insert(
        f"""INSERT INTO contests ({columns}, number, sequence)
            SELECT {columns}, number + 1, sequence + 1 FROM contests ORDER BY id DESC LIMIT 1"""
    )
    await db.run(
        """INSERT INTO games (server_id, user_id, kind, board_id, contest_id)
           SELECT server_id, user_id, kind, board_id, ? FROM games ORDER BY id DESC LIMIT 2""",
        copy,
    )


async def test_an_upgrade_takes_an_old_races_latecomer_out_of_its_results(tmp_path, clock):
    """In that database, Bob joined Ann's race ten seconds after its start."""
    path = shutil.copyfile(FOLDER / "version-17.sqlite", tmp_path / "old.db")
    async with open_app(path, clock) as app:
        assert (await skill_rules.table(app, ANN, Ladder.DAILY)).own.skill.history[
            -1
        ].expected is None
    attendance = rows(path, "SELECT user_id, attendance FROM games WHERE kind = 'race'")
    assert sorted(attendance) == [(1, "present"), (2, "late")]


async def test_an_interrupted_sprint_is_left_out(app, clock, path):
    await history.fill(path, players=2, days=3, now=clock.now, kinds=(Kind.SPRINT,))
    async with app.transaction() as uow:
        await uow.db.run("UPDATE games SET interrupted = 1 WHERE id = 1")
    assert sorted((await games_counted(app, Ladder.SPEED)).values()) == [1, 2]


async def test_a_fit_that_was_overtaken_is_not_stored(app, clock, path):
    await play_days(app, clock, 1)
    await finalising.finalise_overdue(app)
    (due,) = await skill_store.outdated(app.read().db)
    await moderation_rules.set_unranked(app, SERVER, CY.user_id, True)
    async with app.transaction() as uow:
        await skill_store.replace(uow.db, due, [(CY.user_id, 100, 8, 1, "[]", "[]")])
    assert rows(path, "SELECT * FROM skills") == []
    assert await games_counted(app) == {1: 1, 2: 1}


async def test_a_large_fit_goes_to_a_worker_and_its_table_has_pages(app, clock, path, monkeypatch):
    monkeypatch.setattr(skill_fits, "MOST_GAMES_IN_A_THREAD", 0)
    await history.fill(path, players=25, days=7, now=clock.now, days_with_moves=7)
    await settle(app)
    assert await flaws_in(path) == []
    pages = [await skill_rules.table(app, history.player(3), Ladder.DAILY, n) for n in (1, 2, 99)]
    everyone = [row for page in pages for row in page.rows]
    values = [row.skill.apples for row in everyone]
    assert len({row.skill.user_id for row in everyone}) == 25
    assert values == sorted(values, reverse=True)
    assert [row.rank for row in everyone] == [1 + values.index(each) for each in values]
    own = await skill_rules.table(app, history.player(3), Ladder.DAILY, OWN_PAGE)
    assert own.own in own.rows


async def test_an_upgrade_works_skills_out_from_the_stored_games(tmp_path, clock):
    path = shutil.copyfile(FOLDER / "version-6.sqlite", tmp_path / "old.db")
    clock.advance(days=5)  # past its last game, as a fit leaves out what is dated ahead
    async with (
        open_app(path, clock) as app,
        finalising.keep_finalising(app),
        in_background(skill_fits.keep_fitting(app)),
        asyncio.timeout(30),
    ):
        while await skill_store.outdated(app.read().db):  # noqa: ASYNC110 - it has no event
            await asyncio.sleep(0.01)
    assert rows(path, "SELECT * FROM skills")
    assert await flaws_in(path) == []
