"""Telling a wrong clock from a sleep, by what Discord says."""

from datetime import timedelta

import pytest

from bot.core.app import open_app
from bot.core.refusals import CoreReason
from bot.core.time import timekeeping
from bot.core.time.discord_time import DiscordTime
from bot.features.sprint import rules as sprint_rules
from bot.play.contests import scheduled
from bot.play.kinds import Kind
from bot.play.refusals import PlayReason
from testkit.consistency import rows
from testkit.support import (
    SECRET,
    SERVER,
    finalise_all,
    play_daily,
    play_sprint,
    player,
    refusal,
    settle,
    utc,
)

ANN, BOB = player(1), player(2)
DAY, SECOND = timedelta(days=1), timedelta(seconds=1)


class Host:
    """Its two clocks, and the true time."""

    def __init__(self):
        self.true, self.error, self.steady = utc("2026-12-25 12:00"), timedelta(), 0.0
        self.gaps = []
        self.time = DiscordTime(lambda: self.true + self.error, lambda: self.steady)
        self.time.is_connected = lambda: True

    def advance(self, **duration):
        self.true += timedelta(**duration)
        self.steady += timedelta(**duration).total_seconds()

    async def ask(self, off_by=timedelta(), meanwhile=lambda: None):
        async def fetch_date():
            date = self.true + off_by
            meanwhile()
            return date

        await self.time.ask(fetch_date)
        await self.time.tick()

    async def note_gap(self, since, until):
        self.gaps.append(until - since)


@pytest.fixture
async def host():
    host = Host()
    await host.ask()
    host.time.on_gap(host.note_gap)
    return host


@pytest.fixture
async def bot(host, tmp_path):
    async with open_app(tmp_path / "applegame.db", host.time, SECRET) as opened:
        yield opened


async def test_requests_wait_for_discord_after_a_start_and_after_a_jump(monkeypatch):
    monkeypatch.setattr(timekeeping, "PATIENCE_SECONDS", 0.01)
    host = Host()
    for error in (timedelta(), DAY):
        host.error = error
        assert await refusal(host.time.require_confirmed()) is CoreReason.TIME_UNKNOWN
        await host.ask()
        await host.time.require_confirmed()
        assert host.time() == host.true


@pytest.mark.parametrize("days", [1, 2, 365, -365])
async def test_a_wrong_clock_closes_nothing_and_costs_a_sprint_no_time(host, bot, days):
    await play_daily(bot, ANN, 1)
    ends_at = (await sprint_rules.start(bot, ANN)).record.ends_at
    for error, left in ((days * DAY, 90), (timedelta(), 60)):
        host.advance(seconds=30)
        host.error = error
        await host.ask()
        assert ends_at - bot.now() == left * SECOND
        assert await finalise_all(bot) == []
        board = scheduled.named_board(bot, SERVER, Kind.SPRINT, "2026-12-25")
        assert await refusal(board) is PlayReason.BOARD_HIDDEN
    assert host.gaps == []


async def test_a_sleep_is_a_gap_and_an_answer_from_before_it_proves_nothing(host):
    await host.ask(meanwhile=lambda: setattr(host, "true", host.true + DAY))
    assert not host.time.is_confirmed
    await host.ask()
    assert host.time() == host.true
    assert [round(gap / SECOND) for gap in host.gaps] == [86400]


async def test_the_first_event_after_a_pause_of_both_clocks_reveals_it(host):
    host.advance(seconds=40)
    # Late, as after a resumed connection.
    host.time.hear_of(host.true - DAY)
    assert host.time.is_confirmed
    host.true, host.error = host.true + DAY, -DAY
    assert host.time.is_confirmed
    host.time.hear_of(host.true)
    assert not host.time.is_confirmed
    await host.ask(meanwhile=lambda: host.time.hear_of(host.true))
    assert (host.time.is_confirmed, host.time(), host.gaps) == (True, host.true, [DAY])


async def test_events_do_not_put_off_the_next_question(host):
    host.advance(minutes=1)
    host.time.hear_of(host.true)
    assert host.time.needs_asking


async def test_one_stray_date_moves_nothing_and_two_move_the_time(host):
    await host.ask(off_by=DAY)
    await host.ask()
    assert (host.time(), host.gaps) == (host.true, [])
    for _ in range(2):
        await host.ask(off_by=DAY)
    assert (host.time(), host.gaps) == (host.true + DAY, [DAY])


@pytest.mark.parametrize("seconds", [8, -50])
async def test_drift_is_taken_out_too_slowly_for_a_game_to_notice(host, seconds):
    host.advance(minutes=1)
    for _ in range(2):
        await host.ask(off_by=seconds * SECOND)
    assert abs(host.time() - host.true) == 0.06 * SECOND
    assert (host.time() > host.true) == (seconds > 0)


async def test_without_discord_a_sprint_that_was_shown_takes_no_new_player(app, clock):
    await play_sprint(app, clock, ANN, 3)
    clock.advance(days=2)
    await finalise_all(app)
    clock.advance(days=-2)
    assert await refusal(sprint_rules.start(app, BOB)) is PlayReason.TOO_LATE_TO_START


async def test_without_discord_a_game_a_year_ahead_pushes_no_skill_out(app, clock, tmp_path):
    await play_daily(app, ANN, 3)
    clock.advance(days=365)
    await play_daily(app, BOB, 3)
    clock.advance(days=1)
    await finalise_all(app)
    clock.advance(days=-365)
    await settle(app)
    assert rows(tmp_path / "applegame.db", "SELECT user_id FROM skills") == [(ANN.user_id,)]
