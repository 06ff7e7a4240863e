"""Personal bests, recent means and race records."""

from statistics import fmean

import pytest

from bot.features.coach import rules as coach_rules
from bot.features.home import rules as home_rules
from bot.features.practice import rules as practice_rules
from bot.features.privacy import rules as privacy_rules
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.records import rules as record_rules
from bot.features.records import store as record_store
from bot.features.sharing import rules as sharing_rules
from bot.features.sharing.refusals import SharingReason
from bot.features.sprint import rules as sprint_rules
from bot.play.contests import daily
from bot.play.games.moves import finish_game
from bot.play.games.views import view_game
from bot.play.outages import rules as outage_rules
from testkit.consistency import flaws_in
from testkit.support import SERVER, play_daily, play_some, play_sprint, player, refusal

ANN, BOB, CY = player(1), player(2), player(3)


async def own_records(app, who=ANN):
    return await record_rules.records(app, SERVER, who.user_id, who.user_id)


async def run_race(app, clock, moves, minutes=2, after=None):
    """Each player makes that many moves. Returns the race, once it is over."""
    host = next(iter(moves))
    if after:
        race = await race_rules.rematch(app, host, after.id, 1)
    else:
        race = await race_rules.open_lobby(app, host, 1, minutes)
    for who in moves:
        await race_rules.join(app, who, race.id)
    await race_rules.start(app, host, race.id)
    clock.advance(seconds=10)
    for who, count in moves.items():
        await play_some(app, who, await race_rules.open_game(app, who, race.id), count)
    clock.advance(minutes=minutes)
    return race


async def test_the_best_is_of_all_time_and_the_mean_of_the_last_ten(app, clock):
    scores = []
    for moves in (30, *range(1, 11)):
        scores.append((await play_sprint(app, clock, ANN, moves)).record.score)
        clock.advance(days=1)
    await play_some(app, ANN, await sprint_rules.start(app, ANN))
    found = await own_records(app, ANN)
    # The greedy player has run out of moves, so today's has ended too.
    today = (await sprint_rules.status(app, ANN)).view.record.score
    assert found.best.score == today > scores[0]
    assert found.recent_mean == fmean([*scores[2:], today])


async def test_a_running_or_interrupted_sprint_is_in_no_mean(app, clock):
    view = await play_some(app, ANN, await sprint_rules.start(app, ANN), 3)
    assert (await own_records(app)).best is None
    await outage_rules.report_outage(app, clock.now)
    clock.advance(seconds=121)
    found = await own_records(app)
    assert (found.best.score, found.recent_mean) == (view.record.score, None)


async def test_a_result_is_set_against_earlier_games_only(app, clock):
    views = []
    for moves in (5, 20, 10):
        views.append(await play_sprint(app, clock, ANN, moves))
        clock.advance(days=1)
    first, second, third = [await record_rules.personal_best(app, view.record) for view in views]
    assert first is None
    assert (second.is_new, second.before) == (True, views[0].record.score)
    assert (third.is_new, third.before) == (False, views[1].record.score)


async def test_the_server_hears_of_a_best_only_after_a_few_games(app, clock):
    news = []
    for moves in (2, 6, 10, 20, 4):
        contest = (await play_sprint(app, clock, ANN, moves)).record.contest
        await play_daily(app, BOB, moves)
        today = await daily.today(app, SERVER)
        clock.advance(days=1)
        news.append([await record_rules.new_bests(app, each, [1, 2]) for each in (contest, today)])
    nothing = [set(), set()]
    assert news == [nothing, nothing, nothing, [{1}, {2}], nothing]


@pytest.mark.parametrize(
    ("options", "aid", "counts"),
    [
        ({"timed": True}, None, True),
        ({}, None, False),
        ({"timed": True, "seed": "apple"}, None, False),
        ({"timed": True, "stars": 0}, None, False),
        ({"timed": True}, practice_rules.undo, False),
        ({"timed": True}, practice_rules.restart, False),
        ({"timed": True}, coach_rules.hint, False),
        ({}, lambda *game: practice_rules.restart(*game, timed=True), False),
    ],
)
async def test_practice_counts_only_if_random_timed_from_the_start_and_unaided(
    app, clock, options, aid, counts
):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN, **options), 2)
    if aid:
        await aid(app, ANN, view.record.id)
    view = await play_some(app, ANN, await view_game(app, ANN, view.record.id), 2)
    await finish_game(app, ANN, view.record.id)
    found = await own_records(app)
    assert (found.best and found.best.score) == (view.record.score if counts else None)
    assert found.recent_mean is None


async def test_trying_a_board_again_keeps_the_best_that_was_set_on_it(app, clock, tmp_path):
    first = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 3)
    clock.advance(seconds=120)
    await play_some(app, ANN, await practice_rules.restart(app, ANN, first.record.id), 20)
    clock.advance(seconds=120)
    assert (await own_records(app)).best.score == first.record.score
    assert await flaws_in(tmp_path / "applegame.db") == []


async def test_a_best_that_is_kept_is_not_shared_again(app, clock):
    first = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 3)
    clock.advance(seconds=120)
    await sharing_rules.claim(app, first.record)
    await practice_rules.restart(app, ANN, first.record.id)
    kept = await view_game(app, ANN, (await own_records(app)).best.game_id)
    assert kept.record.id != first.record.id
    assert await refusal(sharing_rules.claim(app, kept.record)) is SharingReason.ALREADY_SHARED


@pytest.mark.parametrize("ending", ["time is up", "finish"])
async def test_a_hint_that_comes_after_the_end_is_no_aid(app, clock, monkeypatch, ending):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 3)

    async def slowly(*job):
        if ending == "finish":
            await finish_game(app, ANN, view.record.id)
        else:
            clock.advance(seconds=120)
        return "a hint"

    monkeypatch.setattr(app.job_runner, "run_for", slowly)
    assert (await coach_rules.hint(app, ANN, view.record.id))[1] is None
    assert (await own_records(app)).best.game_id == view.record.id


async def test_home_offers_a_board_that_is_being_tried_again(app, clock):
    first = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 3)
    assert (await home_rules.home(app, ANN)).practice.record.id == first.record.id
    clock.advance(seconds=120)
    assert (await home_rules.home(app, ANN)).practice is None
    await practice_rules.restart(app, ANN, first.record.id)
    assert (await home_rules.home(app, ANN)).practice.record.id == first.record.id


async def test_an_export_says_which_games_were_unaided(app):
    await practice_rules.begin(app, ANN)
    timed = await practice_rules.begin(app, ANN, timed=True)
    exported = await privacy_rules.export(app, ANN.user_id)
    assert exported["unaided_games"] == [{"game_id": timed.record.id}]


async def test_race_wins_and_head_to_head(app, clock):
    await run_race(app, clock, {ANN: 9})
    await run_race(app, clock, {ANN: 3, BOB: 2})
    await run_race(app, clock, {ANN: 2, BOB: 2, CY: 1})
    await run_race(app, clock, {ANN: 0, BOB: 0})
    await run_race(app, clock, {ANN: 30, CY: 31}, minutes=10)
    anns = await own_records(app)
    timed = await record_store.timed_games(app.read().db, SERVER, ANN.user_id, clock.now)
    assert (anns.races, anns.race_wins, sum(game.counts_in_mean for game in timed)) == (4, 2, 3)
    assert (await record_rules.records(app, SERVER, BOB.user_id, ANN.user_id)).head_to_head == (
        1,
        2,
        0,
    )
    assert (await record_rules.records(app, SERVER, CY.user_id, ANN.user_id)).head_to_head == (
        1,
        0,
        1,
    )


async def test_a_win_outlives_the_losers_erasure(app, clock):
    await run_race(app, clock, {ANN: 9})
    first = await run_race(app, clock, {ANN: 3, BOB: 2})
    second = await run_race(app, clock, {ANN: 3, BOB: 2}, after=first)
    await privacy_rules.erase(app, BOB.user_id)
    anns = await own_records(app)
    assert (anns.races, anns.race_wins) == (2, 2)
    series = (await race_states.watch(app, SERVER, second.id)).series
    assert [(each.name, each.wins) for each in series] == [(ANN.name, 2)]


async def test_a_chain_of_rematches_keeps_a_count_of_wins(app, clock):
    async def count(race):
        series = (await race_states.watch(app, SERVER, race.id)).series
        return [(each.name, each.wins) for each in series]

    first = await run_race(app, clock, {ANN: 1, BOB: 2})
    assert await count(first) == []
    await run_race(app, clock, {ANN: 5, BOB: 1})
    second = await run_race(app, clock, {ANN: 1, BOB: 2}, after=first)
    third = await run_race(app, clock, {CY: 3, ANN: 1}, after=second)
    assert await count(second) == [(BOB.name, 2), (ANN.name, 0)]
    lobby = await race_rules.rematch(app, ANN, third.id, 1)
    assert await count(lobby) == [(BOB.name, 2), (CY.name, 1), (ANN.name, 0)]
