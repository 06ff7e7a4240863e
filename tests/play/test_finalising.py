import asyncio
from dataclasses import replace

import pytest

from bot.cli.database import running_app
from bot.cli.settings import settings_from
from bot.core.app import open_app
from bot.core.database.errors import LockedError
from bot.core.time import clock as system
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.moderation import rules as moderation_rules
from bot.features.posts import recaps
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.stats import rules as stats_rules
from bot.play.contests import daily
from bot.play.contests.periods import Period
from bot.play.players.local import local_player
from bot.play.totals import finalising
from testkit import consistency
from testkit.support import SECRET, SERVER, finalise_all, play_daily, play_some, player, until

ANN, BOB, CAT = PLAYERS = player(1), player(2), player(3)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "applegame.db"


@pytest.fixture
async def days(app, clock):
    """Twelve days, over a week's and a year's end, each with the players' games. One is open."""
    played = []
    for day in range(12):
        clock.advance(days=1)
        played.append(
            [await play_daily(app, who, 1 + (day + who.user_id**2) % 3) for who in PLAYERS]
        )
    return played


def waiting(path):
    return consistency.rows(path, "SELECT count(*) FROM contests WHERE NOT finalised")[0][0]


async def everything_shown(app):
    recent = await daily.recent(app, SERVER, 20)
    recap = await recaps.recap(app, recent[0])
    return {
        "tables": [
            await leaderboard_rules.everyone(app, period, day)
            for day in recent
            for period in Period
        ],
        "stats": [
            await stats_rules.stats(app, SERVER, who.user_id, ANN.user_id) for who in PLAYERS
        ],
        "recap": replace(recap, days=[(day.daily.id, day.results) for day in recap.days]),
    }


async def test_no_request_finalises_and_nothing_shown_depends_on_it(app, path, days):
    before = await everything_shown(app)
    assert waiting(path) == 12
    winners = [max(view.record.score for view in day) for day in days[:-1]]
    wins = sum(day[0].record.score == best for day, best in zip(days, winners, strict=False))
    assert before["stats"][0].wins == wins > 0
    assert before["recap"].server_streak == 11

    for left in (2, 1):
        assert await finalising.finalise_overdue(app)
        assert waiting(path) == left
        assert await everything_shown(app) == before
    assert await finalising.finalise_overdue(app) == []
    assert await consistency.flaws_in(path) == []


async def test_two_processes_finalise_each_contest_once(app, clock, path, days):
    async with open_app(path, clock, SECRET) as other:
        ours, theirs = await asyncio.gather(finalise_all(app), finalise_all(other))
    assert sorted(contest.number for contest in ours + theirs) == list(range(1, 12))
    assert await consistency.flaws_in(path) == []


@pytest.mark.parametrize("change", ["strike", "erase"])
async def test_a_strike_or_an_erasure_reworks_what_was_finalised(app, path, days, change):
    await finalise_all(app)
    before = await everything_shown(app)
    winner = max(days[0], key=lambda view: view.record.score).record
    if change == "strike":
        await moderation_rules.set_struck(app, SERVER, winner.id, True)
    else:
        await privacy_rules.erase(app, winner.user_id)
    at_once = await everything_shown(app)
    assert at_once["tables"] != before["tables"]
    assert await consistency.flaws_in(path) == []

    async with app.transaction() as uow:
        for day in await daily.recent(app, SERVER, 20):
            await finalising.unfinalise(uow, day)
    assert len(await finalise_all(app)) == 11
    assert (await everything_shown(app))["tables"] == at_once["tables"]


@pytest.mark.parametrize("kind", ["daily", "race"])
async def test_a_move_that_queued_behind_the_finalising_still_counts(app, clock, path, kind):
    if kind == "daily":
        view = await play_daily(app, ANN, 1)
    else:
        race = await race_rules.open_lobby(app, ANN, 1, minutes=5)
        await race_rules.start(app, ANN, race.id)
        clock.advance(seconds=10)
        view = await race_rules.open_game(app, ANN, race.id)
    clock.advance(days=1)
    assert len(await finalise_all(app)) == 1
    clock.advance(days=-1)
    score = (await play_some(app, ANN, view, 2)).record.score
    assert score > view.record.score

    clock.advance(days=1)
    assert len(await finalise_all(app)) == 1
    assert consistency.rows(path, "SELECT players, apples, best FROM summaries") == [
        (1, score, score)
    ]
    assert await consistency.flaws_in(path) == []


async def test_a_command_finalises_as_it_starts_and_then_on_a_timer(app, clock, path, monkeypatch):
    monkeypatch.setattr(system, "system_clock", clock)
    monkeypatch.setattr(finalising, "EVERY_SECONDS", 0.01)
    await play_daily(app, local_player("Ann"), 1)
    await play_daily(app, ANN, 1)
    clock.advance(days=1)
    async with running_app(settings_from({"APPLEGAME_DB": str(path), "APPLEGAME_SECRET": SECRET})):
        assert waiting(path) == 1
        await play_daily(app, local_player("Ann"), 1)
        assert waiting(path) == 2
        clock.advance(days=1)
        await until(lambda: waiting(path) == 1)
    # With only the machine's clock, it leaves a Discord server's contest to the bot.
    assert [contest.server_id for contest in await finalise_all(app)] == [ANN.server_id]


async def test_a_fault_is_logged_and_the_timer_tries_again(app, clock, path, monkeypatch, caplog):
    async def locked(*_):
        monkeypatch.setattr(finalising, "finalise", finalise)
        raise LockedError

    finalise = finalising.finalise
    monkeypatch.setattr(finalising, "finalise", locked)
    await play_daily(app, ANN, 1)
    clock.advance(days=1)
    async with finalising.keep_finalising(app):
        assert "Finalising failed" in caplog.text
        await until(lambda: waiting(path) == 0)


async def test_a_contest_that_fails_holds_up_no_other(app, path, days, caplog):
    broken = days[0][0].record.contest.id
    async with app.transaction() as uow:
        await uow.db.run("UPDATE contests SET date = 'never' WHERE id = ?", broken)
    async with finalising.keep_finalising(app):
        # That one, and today's.
        await until(lambda: waiting(path) == 2)
    assert caplog.text.count(f"Contest {broken} could not be finalised") == 1
