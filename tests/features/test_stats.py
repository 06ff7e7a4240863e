import pytest

from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.posts import recaps
from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.setup import rules as setup_rules
from bot.features.stats import rules as stats_rules
from bot.play.contests import daily, scheduled
from bot.play.contests.periods import Period
from bot.play.kinds import Kind
from testkit.support import SERVER, open_daily, play_daily, play_some, player

ANN, BOB, CAT = player(1), player(2), player(3)


async def table(app, period, day=None):
    anchor = await scheduled.named(app, SERVER, Kind.DAILY, day)
    return (await leaderboard_rules.leaderboard(app, ANN, period, anchor)).rows


async def streak_of(app, who):
    return (await stats_rules.stats(app, SERVER, who.user_id, who.user_id)).streak[:2]


async def test_ties_share_a_rank_and_the_win(app, clock):
    for who, moves in ((CAT, 3), (BOB, 5), (ANN, 5)):
        await play_daily(app, who, moves)
    await open_daily(app, player(4))
    await play_some(app, CAT, await practice_rules.begin(app, CAT, seed="apple"))
    rows = await table(app, Period.DAY)
    assert [(row.rank, row.score.user_id) for row in rows] == [(1, 2), (1, 1), (3, 3)]
    assert [row.score.wins for row in await table(app, Period.ALL)] == [0, 0, 0]

    clock.advance(days=1)
    assert [row.score.wins for row in await table(app, Period.ALL)] == [1, 1, 0]
    recap = await recaps.recap(app, await daily.today(app, SERVER))
    assert (recap.days[-1].results[Kind.DAILY].rows, recap.server_streak) == (rows, 1)


async def test_periods_add_up_their_own_days_with_today_counted_once(app, clock):
    scores = {}
    for day in ("2026-12-27", "2026-12-28", "2026-12-31", "2027-01-01", "2027-01-03"):
        clock.set(f"{day} 12:00")
        scores[day] = (await play_daily(app, ANN, len(scores) + 1)).record.score
    expected = {
        (Period.WEEK, None): list(scores)[1:],
        (Period.WEEK, "2026-12-27"): list(scores)[:1],
        (Period.MONTH, None): list(scores)[3:],
        (Period.MONTH, "2026-12-28"): list(scores)[:3],
        (Period.ALL, None): list(scores),
    }
    for (period, anchor), days in expected.items():
        [row] = await table(app, period, anchor)
        assert (row.score.apples, row.score.days) == (sum(map(scores.get, days)), len(days))


async def test_a_streak_counts_dates_not_hours(app, clock):
    for moment in ("2026-12-21 00:05", "2026-12-22 23:55"):
        clock.set(moment)
        await play_daily(app, ANN, 1)
    assert await streak_of(app, ANN) == (2, 2)


@pytest.mark.parametrize("thursday_was_opened", [True, False])
async def test_a_streak_ends_when_a_day_closes_unplayed(app, clock, thursday_was_opened):
    for day in (21, 22, 23):
        clock.set(f"2026-12-{day} 12:00")
        await play_daily(app, ANN, 1)
    if thursday_was_opened:
        clock.set("2026-12-24 23:59")
        await open_daily(app, ANN)
        assert await streak_of(app, ANN) == (3, 3)
    clock.set("2026-12-25 00:00")
    assert await streak_of(app, ANN) == (0, 3)
    recap = await recaps.recap(app, await daily.today(app, SERVER))
    assert [day.daily.date.day for day in recap.days] == [21, 22, 23]
    assert recap.server_streak == 0


async def test_a_date_skipped_by_a_zone_change_breaks_no_streak(app, clock):
    await setup_rules.change(app, SERVER, zone="Pacific/Pago_Pago")
    before = (await play_daily(app, ANN, 1)).record.contest
    await setup_rules.change(app, SERVER, zone="Pacific/Kiritimati")
    clock.now = before.closes_at
    after = (await play_daily(app, ANN, 1)).record.contest
    assert (after.date - before.date).days == after.number - before.number == 2
    assert await streak_of(app, ANN) == (2, 2)


async def test_a_zone_change_waits_for_today_even_if_nobody_has_opened_it(app, clock):
    await play_daily(app, ANN, 1)
    clock.set("2026-12-27 20:00")
    await setup_rules.change(app, SERVER, zone="seoul")
    assert str((await daily.today(app, SERVER)).closes_at) == "2026-12-28 00:00:00+00:00"


async def test_stats_compare_on_closed_boards(app, clock):
    played = []
    for ann_moves, bob_moves in ((5, 3), (2, 2), (1, 4), (6, 1), (1, 9)):
        clock.advance(days=1)
        played.append(
            (await play_daily(app, ANN, ann_moves), await play_daily(app, BOB, bob_moves))
        )
    stats = await stats_rules.stats(app, SERVER, BOB.user_id, ANN.user_id)
    assert (stats.head_to_head, stats.wins, len(stats.played)) == ((2, 1, 1), 2, 5)
    assert stats.grades
    for grade in stats.grades:
        pairs = [pair for pair in played[:4] if pair[0].record.deal.stars == grade.stars]
        assert grade.own == sum(bob.record.score for _, bob in pairs) / len(pairs)
        assert (
            grade.server == sum(a.record.score + b.record.score for a, b in pairs) / len(pairs) / 2
        )


async def test_a_week_can_be_named_by_a_day_that_nobody_opened(app, clock):
    await play_daily(app, ANN, 1)
    assert (await scheduled.named(app, SERVER, Kind.DAILY, "yesterday", Period.WEEK)).number == 1


async def test_a_deleted_winners_win_passes_to_the_next_best(app, clock):
    for who, moves in ((ANN, 9), (BOB, 5), (CAT, 5)):
        await play_daily(app, who, moves)
    clock.advance(days=1)
    await daily.today(app, SERVER)
    for gone, wins in ((ANN, [1, 1]), (BOB, [1])):
        await privacy_rules.erase(app, gone.user_id)
        for period in (Period.WEEK, Period.ALL):
            assert [row.score.wins for row in await table(app, period)] == wins
