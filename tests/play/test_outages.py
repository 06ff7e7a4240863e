"""The record of outages, and what it does to games, held moves and streaks."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.core.app import LOCAL_SERVER, open_app
from bot.core.refusals import CoreReason
from bot.core.tasks import in_background
from bot.core.time.timekeeping import Timekeeper
from bot.features.home import rules as home_rules
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.posts import recaps
from bot.features.practice import rules as practice_rules
from bot.features.races import messages as race_messages
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.setup import rules as setup_rules
from bot.features.sprint import rules as sprint_rules
from bot.features.stats import text as stats_text
from bot.features.stats.rules import stats
from bot.features.streaks import rules as streak_rules
from bot.play.contests import daily
from bot.play.contests.periods import Period
from bot.play.games import store as game_store
from bot.play.games.held_moves import HeldMove, play_held_moves
from bot.play.games.moves import finish_game
from bot.play.games.views import view_game
from bot.play.outages import rules as outage_rules
from bot.play.outages import store as outage_store
from bot.play.players.local import local_player
from bot.play.refusals import PlayReason
from engine import play_greedy
from testkit.consistency import flaws_in
from testkit.support import (
    SERVER,
    finalise_all,
    play_daily,
    play_some,
    play_sprint,
    player,
    refusal,
    settle,
    utc,
)

ANN, BOB = player(1), player(2)
TIMED_GAMES = [sprint_rules.start, lambda app, who: practice_rules.begin(app, who, timed=True)]


async def interrupted(app, who, view):
    return (await view_game(app, who, view.record.id)).record.interrupted


async def stop(app, clock, **duration):
    """The bot stops now, and starts again after this long."""
    await outage_rules.note_uptime(app)
    clock.advance(**duration)
    await outage_rules.report_downtime(app)


async def recorded(app):
    return await outage_store.after(app.read().db, utc("2000-01-01"))


def held(view, *seconds):
    moves = play_greedy(view.game.board).moves
    return [HeldMove(move, timedelta(seconds=at)) for move, at in zip(moves, seconds, strict=False)]


async def streak_of(app, who):
    return (await stats(app, who.server_id, who.user_id, who.user_id)).streak[:2]


async def test_an_outage_is_recorded_once_however_it_is_reported(app, clock):
    await outage_rules.report_downtime(app)
    assert await recorded(app) == []
    began = clock.now
    for minutes_ago in (5, 12, 30):
        clock.advance(minutes=10)
        await outage_rules.report_outage(app, clock.now - timedelta(minutes=minutes_ago))
    assert await recorded(app) == [(began, clock.now)]


async def test_a_restart_interrupts_only_the_games_that_it_cut_into(app, clock, tmp_path):
    clock.advance(seconds=-121)
    before = await sprint_rules.start(app, player(3))
    clock.advance(seconds=110)
    await outage_rules.note_uptime(app)
    clock.advance(seconds=11)
    finished = await finish_game(app, BOB, (await sprint_rules.start(app, BOB)).record.id)
    cut = await play_some(app, ANN, await sprint_rules.start(app, ANN), 2)
    untimed = await play_daily(app, ANN, 1)
    await outage_rules.note_uptime(app)

    clock.advance(days=1)
    await finalise_all(app)
    await outage_rules.report_downtime(app)
    assert await interrupted(app, ANN, cut)
    assert await interrupted(app, ANN, untimed)
    assert not await interrupted(app, BOB, finished)
    assert not await interrupted(app, player(3), before)

    await finalise_all(app)
    assert (await view_game(app, ANN, cut.record.id)).rank == (1, 3, True)
    assert await flaws_in(tmp_path / "applegame.db") == []


@pytest.mark.parametrize(("unnoticed", "is_outage"), [(0, False), (3600, True)])
async def test_a_way_that_stays_down_is_an_outage(app, monkeypatch, unnoticed, is_outage):
    monkeypatch.setattr(outage_rules, "EVERY_SECONDS", 0.01)
    monkeypatch.setattr(outage_rules, "STALL_SECONDS", 3600)
    view, answers, done = (
        await sprint_rules.start(app, ANN),
        [True, False, False, True],
        asyncio.Event(),
    )

    def is_reachable():
        return answers.pop(0) if answers else done.set() or True

    async with in_background(
        outage_rules.watch_reach(app, is_reachable, timedelta(seconds=unnoticed))
    ):
        await done.wait()
    assert await interrupted(app, ANN, view) is is_outage
    assert bool(await recorded(app)) is is_outage


async def test_a_way_that_was_never_up_voids_no_race(app, clock, monkeypatch):
    monkeypatch.setattr(outage_rules, "EVERY_SECONDS", 0.01)
    monkeypatch.setattr(outage_rules, "STALL_SECONDS", 0)
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.start(app, ANN, race.id)
    clock.advance(seconds=20)
    answers, done = [False, False, True], asyncio.Event()

    def is_reachable():
        return answers.pop(0) if answers else done.set() or True

    async with in_background(outage_rules.watch_reach(app, is_reachable)):
        await done.wait()
    assert await recorded(app)
    assert not (await race_rules.open_game(app, ANN, race.id)).record.is_void


@pytest.mark.parametrize("begin", TIMED_GAMES)
async def test_held_moves_count_after_an_outage_with_their_own_times(app, clock, begin):
    began = clock.now
    view = await begin(app, ANN)
    await stop(app, clock, hours=3)
    moves = held(view, 30, 20, 119, 122)
    result = await play_held_moves(app, ANN, view.record.id, moves)
    assert result.view.record.moves == tuple(each.move for each in moves[:3])
    assert (result.asked, result.played, result.view.is_over) == (4, 3, True)
    times = await game_store.move_times(app.read().db, view.record.id)
    assert [(time - began).seconds for time in times] == [30, 30, 119]
    assert (await play_held_moves(app, ANN, view.record.id, moves)).played == 0


@pytest.mark.parametrize("begin", TIMED_GAMES)
async def test_held_moves_are_late_without_an_outage_during_the_game(app, clock, begin):
    await stop(app, clock, hours=1)
    view = await begin(app, ANN)
    clock.advance(seconds=122)
    await stop(app, clock, hours=1)
    late = play_held_moves(app, ANN, view.record.id, held(view, 30))
    assert await refusal(late) is PlayReason.HELD_NO_OUTAGE


async def test_held_moves_change_no_closed_contest_and_nobody_elses_game(app, clock):
    view = await sprint_rules.start(app, ANN)
    await stop(app, clock, hours=12)
    for who, reason in (ANN, PlayReason.HELD_TOO_LATE), (BOB, PlayReason.NOT_YOUR_GAME):
        assert await refusal(play_held_moves(app, who, view.record.id, held(view, 30))) is reason


async def test_without_an_outage_the_pages_times_are_not_believed(app, clock):
    view = await sprint_rules.start(app, ANN)
    clock.advance(seconds=100)
    assert (await play_held_moves(app, ANN, view.record.id, held(view, 5))).played == 1
    assert await game_store.move_times(app.read().db, view.record.id) == [clock.now]


@pytest.mark.parametrize(
    ("stops", "hours", "kept"),
    [
        ("2026-12-25 22:00", 34, True),
        ("2026-12-26 05:59", 20, True),
        ("2026-12-26 06:00", 20, False),
    ],
)
async def test_a_date_with_under_six_hours_up_breaks_no_streak(app, clock, stops, hours, kept):
    await play_daily(app, ANN, 1)
    clock.set(stops)
    await stop(app, clock, hours=hours)
    assert await streak_of(app, ANN) == (int(kept), 1)
    assert (await home_rules.home(app, ANN)).streak == int(kept)
    assert (await recaps.recap(app, await daily.today(app, SERVER))).server_streak == int(kept)
    await play_sprint(app, clock, ANN)
    assert await streak_of(app, ANN) == (1 + kept, 1 + kept)


async def test_outages_add_up_and_a_short_date_that_was_played_still_counts(app, clock):
    await play_daily(app, ANN, 1)
    await play_daily(app, BOB, 1)
    await stop(app, clock, hours=22)
    await play_daily(app, BOB, 1)
    clock.advance(hours=3)
    await stop(app, clock, days=3)
    assert [await streak_of(app, who) for who in (ANN, BOB)] == [(1, 1), (2, 2)]
    figures = [await stats(app, SERVER, user_id, user_id) for user_id in (1, 2)]
    assert [each.streak.days_excused for each in figures] == [3, 2]
    shown = {each.label: each.value for group in stats_text.figures(figures[0]) for each in group}
    assert shown["Days excused (bot away)"] == "3"
    clock.advance(days=1)
    assert [await streak_of(app, who) for who in (ANN, BOB)] == [(0, 1), (0, 2)]


async def test_a_date_is_the_servers_own(app, clock):
    await setup_rules.change(app, SERVER, zone="Asia/Seoul")
    await play_daily(app, ANN, 1)
    clock.set("2026-12-25 15:00")
    await stop(app, clock, hours=19)
    clock.set("2026-12-27 01:00")
    assert await streak_of(app, ANN) == (1, 1)
    today = await daily.today(app, SERVER)
    assert await streak_rules.days_away(app, SERVER) == {today.sequence - 1}


async def test_a_restore_breaks_no_streak_on_the_dates_whose_games_it_lost(app, clock):
    await play_daily(app, ANN, 1)
    clock.set("2026-12-26 19:45")
    await outage_rules.note_uptime(app)
    clock.set("2026-12-27 08:00")
    await outage_rules.note_restore(app)
    await outage_rules.report_downtime(app)
    assert await recorded(app) == [(utc("2026-12-26 19:45"), clock.now)]
    clock.advance(days=1)
    assert await streak_of(app, ANN) == (1, 1)


async def test_a_daily_whose_last_moves_a_restore_may_have_lost_is_no_loss(app, clock):
    view = await play_daily(app, ANN, 1)
    clock.advance(hours=10)
    await outage_rules.note_uptime(app)
    clock.advance(days=1)
    await outage_rules.note_restore(app)
    await outage_rules.report_downtime(app)
    assert await interrupted(app, ANN, view)


async def test_a_day_without_the_terminal_is_a_day_unplayed(app, clock):
    alone = local_player("Ann")
    await play_daily(app, alone, 1)
    await stop(app, clock, days=2)
    assert await streak_of(app, alone) == (0, 1)


async def test_a_terminal_neither_hides_an_outage_nor_invents_one(app, clock, tmp_path):
    alone, began = local_player("Ann"), clock.now
    async with open_app(tmp_path / "applegame.db", clock, only_server=LOCAL_SERVER) as local:
        await outage_rules.note_uptime(app)
        await outage_rules.note_uptime(local)
        in_discord, in_terminal = (
            await sprint_rules.start(app, ANN),
            await sprint_rules.start(local, alone),
        )
        await stop(local, clock, hours=1)
        assert await interrupted(local, alone, in_terminal)
        assert not await interrupted(app, ANN, in_discord)
        assert await recorded(app) == []
    await outage_rules.report_downtime(app)
    assert await recorded(app) == [(began, clock.now)]


async def test_a_gap_in_the_bots_time_is_an_outage(app, clock, monkeypatch):
    began, view = clock.now, await sprint_rules.start(app, ANN)
    async with outage_rules.watching_for_outages(app):
        await app.time.report_gap(None, clock.now)
        clock.advance(minutes=5)
        with monkeypatch.context() as cut_off:
            cut_off.setattr(Timekeeper, "is_up", False)
            await outage_rules.note_uptime(app)
            assert await outage_store.noted_until(app.read().db) == began
            early = play_held_moves(app, ANN, view.record.id, held(view, 30))
            assert await refusal(early) is CoreReason.TIME_UNKNOWN
        await app.time.report_gap(began, clock.now)
    assert await recorded(app) == [(began, clock.now)]
    assert (await play_held_moves(app, ANN, view.record.id, held(view, 30))).played == 1


async def test_a_new_clock_in_practice_has_no_mark(app, clock):
    view = await practice_rules.begin(app, ANN, timed=True)
    await stop(app, clock, minutes=1)
    assert await interrupted(app, ANN, view)
    await practice_rules.restart(app, ANN, view.record.id)
    assert not await interrupted(app, ANN, view)


@pytest.mark.parametrize("seconds_in", [0, 30])
async def test_a_touched_race_is_void_for_all_who_enter(app, clock, tmp_path, seconds_in):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.join(app, BOB, race.id)
    race = await race_rules.start(app, ANN, race.id)
    clock.advance(seconds=seconds_in)
    await stop(app, clock, seconds=5)
    await race_rules.join(app, player(3), race.id)
    clock.advance(seconds=5)
    for who in ANN, BOB, player(3):
        view = await play_some(app, who, await race_rules.open_game(app, who, race.id), who.user_id)
        assert view.record.is_void
    clock.advance(minutes=2)
    await settle(app)
    rows = (await race_states.watch(app, SERVER, race.id)).rows
    assert [(row.rank, row.score.user_id) for row in rows] == [(0, 3), (0, 2), (0, 1)]
    assert (await stats(app, SERVER, 1, 1)).skills == []
    assert await flaws_in(tmp_path / "applegame.db") == []

    # Whoever showed it as it was before the outage has not shown its results.
    shown = replace(await race_states.watch(app, SERVER, race.id), race=race)
    await race_messages.retire(app, shown)
    assert len(await race_messages.live_races(app)) == 1


@pytest.mark.parametrize(
    ("begun", "idle_minutes", "hours", "is_cut_short"),
    [
        ("22:00", 29, 3, True),
        ("22:00", 31, 3, False),
        ("12:00", 359, 7, True),
        ("12:00", 361, 7, False),
        ("12:00", 0, 11, False),
    ],
)
async def test_a_daily_that_closes_in_mid_game_is_no_loss(
    app, clock, tmp_path, begun, idle_minutes, hours, is_cut_short
):
    clock.set(f"2026-12-25 {begun}")
    view = await play_daily(app, ANN, 2)
    await play_daily(app, BOB)
    async with app.transaction() as uow:
        await uow.db.run("UPDATE boards SET par = 150")
    clock.advance(minutes=idle_minutes)
    await stop(app, clock, hours=hours)
    clock.set("2026-12-26 12:00")
    assert await interrupted(app, ANN, view) is is_cut_short
    compared = (0, 0) if is_cut_short else (view.record.score, 150)
    for _ in "before and after", "it is finalised":
        table = await leaderboard_rules.leaderboard(app, ANN, Period.ALL, view.record.contest)
        assert table.against_best_known[1] == compared
        await settle(app)
    assert table.own.score.apples == view.record.score
    anns = await stats(app, SERVER, 1, 2)
    assert anns.against_best_known == compared
    assert anns.head_to_head == (not is_cut_short, 0, 0)
    assert (anns.grades[0].own is None) is (not anns.skills) is is_cut_short
    assert await flaws_in(tmp_path / "applegame.db") == []


async def test_waking_notes_the_time_before_a_backup_can_be_made(app, clock):
    async with outage_rules.watching_for_outages(app):
        await outage_rules.note_uptime(app)
        slept_at = clock()
        clock.advance(hours=10)
        await app.time.report_gap(slept_at, clock())
        assert await outage_store.noted_until(app.read().db) == clock()
