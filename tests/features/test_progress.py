"""Which games are in a player's trend, and what a result says of it."""

from dataclasses import replace

from bot.features.practice import rules as practice_rules
from bot.features.progress import rules as progress_rules
from bot.features.progress import store as progress_store
from bot.play.games import text as game_text
from bot.play.games.views import view_game
from bot.play.outages import rules as outage_rules
from bot.screens.shared.stats import sheet
from testkit.support import play_daily, play_some, play_sprint, player, settle
from tests.features.test_records import run_race

ANN, BOB = player(1), player(2)


async def practise(app, clock, moves=10, who=ANN, after=100, **options):
    view = await practice_rules.begin(app, who, **{"timed": True} | options)
    clock.advance(seconds=after)
    view = await play_some(app, who, view, moves)
    clock.advance(seconds=125 - after)
    return await view_game(app, who, view.record.id)


async def in_trend(app):
    found = await progress_store.latest(app.read().db, ANN.user_id, app.now(), 100)
    return [game.score for game in found]


async def test_every_unaided_game_of_120_seconds_counts_once_from_any_place(app, clock):
    first = await practise(app, clock, 3)
    elsewhere = await practise(app, clock, 8, who=replace(ANN, server_id=ANN.server_id + 1))
    sprint = await play_sprint(app, clock, ANN, 15)
    await run_race(app, clock, {ANN: 20, BOB: 1})
    counted = await in_trend(app)
    assert counted[:3] == [each.record.score for each in (first, elsewhere, sprint)]
    assert len(counted) == 4

    await play_daily(app, ANN)
    await run_race(app, clock, {ANN: 20, BOB: 1}, minutes=3)
    await practise(app, clock, timed=False)
    await practise(app, clock, again=first.record.deal)
    await play_some(app, ANN, await practice_rules.restart(app, ANN, first.record.id), 9)
    clock.advance(minutes=3)
    undone = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 5)
    await practice_rules.undo(app, ANN, undone.record.id)
    clock.advance(minutes=3)
    await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 5)
    await outage_rules.report_outage(app, clock.now)
    clock.advance(minutes=3)
    await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 5)
    assert await in_trend(app) == counted


async def test_a_result_is_set_against_the_games_before_it(app, clock):
    views = [await practise(app, clock, moves) for moves in (10, 12, 14, 20)]
    assert await progress_rules.usual_before(app.read(), views[2].record) is None
    usual = sorted(view.record.score for view in views[:3])[1]

    left = await practise(app, clock, 2, after=10)
    assert "below your usual" in game_text.remarks(left)
    later = game_text.remarks(await view_game(app, ANN, views[3].record.id))
    assert f"{views[3].record.score - usual} above** your usual {usual} on" in later


async def test_a_rated_sprint_has_one_sentence_about_the_usual_score(app, clock):
    for _ in range(4):
        last = await play_sprint(app, clock, ANN)
        clock.advance(days=1)
    await settle(app)
    said = game_text.remarks(await view_game(app, ANN, last.record.id))
    assert "Speed skill" in said
    assert said.count("on such a board") == 1
    assert "expected" not in said


async def test_only_its_player_sees_a_trend_and_it_covers_eight_weeks(app, clock):
    for day in range(8):
        await practise(app, clock, 4 + 3 * day)
        clock.advance(days=1)
    own = await sheet(app, ANN, ANN.user_id)
    assert "You are improving" in own.glance[0]
    assert len(own.progress.trend) == 6
    theirs = await sheet(app, BOB, ANN.user_id)
    assert theirs.progress is None
    assert "improving" not in " ".join(theirs.glance + theirs.notes)

    clock.advance(weeks=8)
    later = await progress_rules.progress(app, ANN)
    assert (later.verdict, later.trend) == ((0, 0), [])
