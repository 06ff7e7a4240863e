"""Kinds that exist only here, to show that the rules alone decide how a kind behaves."""

import hmac
from dataclasses import replace
from datetime import date, timedelta

import pytest

from bot.features.coach import rules as coach_rules
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.practice import rules as practice_rules
from bot.features.practice.refusals import PracticeReason
from bot.features.privacy import rules as privacy_rules
from bot.features.replays import rules as replay_rules
from bot.features.replays.refusals import ReplayReason
from bot.features.setup import rules as setup_rules
from bot.features.stats import rules as stats_rules
from bot.play.contests import daily, scheduled
from bot.play.contests.periods import Period
from bot.play.games.active_game import open_scheduled
from bot.play.games.views import view_game
from bot.play.kinds import DAILY, RULES, Counts, Kind, Reveal, Timer
from bot.play.refusals import PlayReason
from bot.play.totals import finalising
from engine import generate
from testkit.consistency import flaws_in
from testkit.support import SECRET, SERVER, play_daily, play_some, player, refusal, utc

ANN, BOB = player(1), player(2)
HIDDEN = replace(
    DAILY,
    kind="hidden",
    reveal=Reveal.ON_START,
    timer=Timer.PER_PLAYER,
    time_limit=timedelta(seconds=120),
    grace=timedelta(seconds=1),
    counts_at_zero=True,
    follows=Kind.DAILY,
    seed_suffix=":hidden",
)
WEEKLY = replace(
    DAILY, kind="long", counts=Counts.RANK | Counts.TOTALS, days=7, seed_suffix=":long"
)


@pytest.fixture(autouse=True)
def more_kinds(monkeypatch):
    for rules in (HIDDEN, WEEKLY):
        monkeypatch.setitem(RULES, rules.kind, rules)


async def start(app, who):
    return await open_scheduled(app, who, HIDDEN.kind, start=True)


async def table(app, kind, period):
    rows = await leaderboard_rules.everyone(app, period, await scheduled.current(app, SERVER, kind))
    return [(score.user_id, score.apples, score.days, score.wins) for _, score in rows]


async def test_a_hidden_board_is_shown_only_to_those_who_start_until_it_closes(app, clock):
    assert await refusal(open_scheduled(app, ANN, HIDDEN.kind)) is PlayReason.NOT_STARTED
    assert (await privacy_rules.export(app, ANN.user_id))["games"] == []
    record = (await start(app, ANN)).record
    seed = hmac.new(SECRET.encode(), f"{SERVER}:2026-12-25:hidden".encode(), "sha256")
    assert record.deal.board == generate(seed.hexdigest()[:16])

    for contest in (
        await scheduled.current(app, SERVER, HIDDEN.kind),
        await scheduled.named(app, SERVER, HIDDEN.kind, "today"),
        await scheduled.by_id(app, SERVER, record.contest.id),
        *await scheduled.recent(app, SERVER, HIDDEN.kind, 1),
    ):
        deal = contest.deal
        assert (deal.seed, deal.board.total, deal.stars) == ("", 0, record.deal.stars)
    assert await refusal(open_scheduled(app, BOB, HIDDEN.kind)) is PlayReason.NOT_STARTED
    assert (
        await refusal(practice_rules.begin(app, BOB, seed=record.deal.seed))
        is PracticeReason.BOARD_IN_CONTEST
    )

    clock.advance(days=1)
    assert (await scheduled.by_id(app, SERVER, record.contest.id)).deal == record.deal


async def test_each_player_has_a_clock_of_their_own(app, clock):
    anns = await start(app, ANN)
    clock.advance(seconds=60)
    bobs = await start(app, BOB)
    assert (await start(app, ANN)).record == anns.record
    assert anns.record.closes_at == utc("2026-12-25 12:02")

    clock.advance(seconds=60.9)
    in_time = await play_some(app, ANN, anns, 1)
    clock.advance(seconds=0.1)
    late = await play_some(app, ANN, in_time, 1)
    assert late.record.score == in_time.record.score > 0
    assert (late.is_over, late.reviewable, late.rank) == (True, False, (1, 2, False))
    assert len((await play_some(app, BOB, bobs, 2)).record.moves) == 2
    rows = await leaderboard_rules.everyone(app, Period.DAY, anns.record.contest)
    assert {score.user_id: score.finished for _, score in rows} == {1: True, 2: False}

    subject = await replay_rules.subject_of_game(app, ANN, anns.record.id)
    assert await refusal(replay_rules.review(app, ANN, subject)) is ReplayReason.STILL_OPEN
    assert (
        await refusal(practice_rules.restart(app, ANN, anns.record.id)) is PlayReason.PRACTICE_ONLY
    )
    assert await refusal(coach_rules.hint(app, BOB, bobs.record.id)) is PlayReason.PRACTICE_ONLY
    clock.advance(days=1)
    closed = await view_game(app, ANN, anns.record.id)
    assert (closed.reviewable, closed.rank) == (True, (2, 2, True))


async def test_a_clock_cannot_be_started_so_late_that_it_outlasts_the_contest(app, clock):
    clock.set("2026-12-25 23:57:59")
    await start(app, ANN)
    clock.advance(milliseconds=1)
    assert await refusal(start(app, BOB)) is PlayReason.TOO_LATE_TO_START
    assert not (await start(app, ANN)).is_over


async def test_starting_spends_the_attempt_and_counts_even_at_zero(app, clock):
    await play_daily(app, ANN, 1)
    clock.advance(days=1)
    for who in (ANN, BOB):
        await start(app, who)
    await privacy_rules.erase(app, BOB.user_id)
    assert await refusal(start(app, BOB)) is PlayReason.ATTEMPT_SPENT

    clock.advance(days=1)
    assert await table(app, HIDDEN.kind, Period.ALL) == [(1, 0, 1, 0)]
    assert (await stats_rules.stats(app, SERVER, ANN.user_id, ANN.user_id)).streak == (2, 2)


async def test_kinds_share_a_date_and_keep_their_totals_apart(app, clock, tmp_path):
    long = await open_scheduled(app, ANN, WEEKLY.kind)
    views = [
        await play_daily(app, ANN, 1),
        await play_some(app, ANN, await start(app, ANN), 4),
        await play_some(app, ANN, long, 9),
    ]
    assert len({view.record.deal.board for view in views}) == 3
    clock.advance(days=3)
    for finalised in (3, 0):
        for record in (view.record for view in views):
            assert await table(app, record.rules.kind, Period.ALL) == [(1, record.score, 1, 1)]
        assert len(await finalising.finalise_overdue(app)) == finalised
    assert await flaws_in(tmp_path / "applegame.db") == []


async def test_a_kind_that_follows_the_daily_keeps_its_hours_and_number(app, clock):
    await play_daily(app, ANN, 1)
    clock.advance(days=2)
    await setup_rules.change(app, SERVER, zone="seoul")
    for _ in range(2):
        ours = await scheduled.current(app, SERVER, HIDDEN.kind)
        today = await daily.today(app, SERVER)
        for field in ("number", "sequence", "date", "opens_at", "closes_at"):
            assert getattr(ours, field) == getattr(today, field)
        clock.now = today.closes_at


async def test_a_span_of_seven_days_is_a_calendar_week(app, clock):
    first = await scheduled.current(app, SERVER, WEEKLY.kind)
    assert (first.opens_at, first.closes_at) == (utc("2026-12-21"), utc("2026-12-28"))
    clock.set("2027-01-06 12:00")
    third = await scheduled.current(app, SERVER, WEEKLY.kind)
    assert (third.number, third.sequence, third.date) == (3, 3, date(2027, 1, 4))
    for text, number in {"#1": 1, "2026-12-27": 1, "yesterday": 3, "2027-01-06": 3}.items():
        assert (await scheduled.named(app, SERVER, WEEKLY.kind, text)).number == number
    assert await refusal(scheduled.named(app, SERVER, WEEKLY.kind, "#2")) is PlayReason.NO_SUCH_DAY
    assert await refusal(scheduled.named(app, SERVER, WEEKLY.kind, "#4")) is PlayReason.FUTURE_DAY
