"""Watch: whose moves it shows, at what pace, and its screen."""

import asyncio
import json

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.preferences import rules as preference_rules
from bot.features.races import rules as race_rules
from bot.features.sprint import rules as sprint_rules
from bot.features.watch import timeline
from bot.features.watch.model import Line, Step, Turn
from bot.play import feature
from bot.play.games import store as game_store
from bot.play.games.model import Retry
from bot.play.games.moves import finish_game, play_moves
from engine import Game, Move, generate, play_greedy
from testkit.coaching import careless_game
from testkit.support import play_daily, play_some, player
from tests.web.tab import UPRIGHT

ANN, BOB, CAT = (player(n, name=name) for n, name in enumerate(("Ann", "Bob", "Cat"), 1))
REFUSED = 409


async def play_at_pace(app, clock, who, view, moves, seconds):
    for move in moves:
        clock.advance(seconds=seconds)
        await play_moves(app, who, [move], view.record.id)
    return (await finish_game(app, who, view.record.id)).record


async def sprint(app, clock, who, count, seconds):
    view = await sprint_rules.start(app, who)
    moves = play_greedy(view.game.board).moves[:count]
    return await play_at_pace(app, clock, who, view, moves, seconds)


@pytest.fixture
async def sprints(app, clock):
    """Bob starts slower than Ann, and wins. Cat comes last."""
    paces = (ANN, 6, 2), (BOB, 10, 3.3), (CAT, 3, 1.5)
    return [await sprint(app, clock, *each) for each in paces]


@pytest.fixture
def watch(site):
    async def ask(who, record, beside=None):
        query = f"?beside={beside}" if beside else ""
        path = f"games/{record.id}/watch{query}"
        status, answer = await site.call(site.home_token(who), "GET", path)
        return answer["error"]["message"] if status != 200 else answer

    return ask


def column(line, name):
    return [step[name] for step in line["steps"]]


async def test_nothing_is_shown_of_an_open_contest(watch, site, app, sprints):
    ann, bob, _ = sprints
    for beside in None, "none", "best", f"game-{bob.id}":
        assert "open until" in await watch(ANN, ann, beside)
    status, _ = await site.call(site.home_token(ANN), "GET", f"games/{ann.id}/lessons")
    assert status == REFUSED


async def test_a_race_that_all_have_finished_waits_for_its_clock(watch, app, clock):
    race = await race_rules.open_lobby(app, ANN, None, 2)
    await race_rules.start(app, ANN, race.id)
    clock.advance(seconds=10)
    view = await race_rules.open_game(app, ANN, race.id)
    record = await play_at_pace(app, clock, ANN, view, play_greedy(view.game.board).moves[:2], 4)
    assert "open until" in await watch(ANN, record)
    clock.advance(minutes=2)
    assert column(await watch(ANN, record), "at") == [4000, 8000]


async def test_only_an_ended_game_of_ones_own_is_shown(watch, app):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN), 2)
    running = await watch(ANN, view.record)
    await finish_game(app, ANN, view.record.id)
    others = await watch(BOB, view.record)
    empty = await finish_game(app, ANN, (await practice_rules.begin(app, ANN)).record.id)
    assert len({running, others, await watch(ANN, empty.record)}) == 3
    assert len((await watch(ANN, view.record))["steps"]) == 2


async def test_the_winner_is_shown_at_their_own_pace(watch, clock, sprints):
    ann, bob, _ = sprints
    clock.advance(days=1)
    shown = await watch(ANN, ann)
    assert column(shown, "at") == list(range(2000, 12001, 2000))
    assert shown["other"]["name"] == "Bob (winner)"
    assert column(shown["other"], "move") == [list(move) for move in bob.moves]
    assert (shown["turn"]["at"], shown["turn"]["won"]) == (7 * 3300, False)


async def test_another_rival_gives_away_no_more_than_a_ghost(watch, app, clock, sprints):
    ann, _, cat = sprints
    clock.advance(days=1)
    other = (await watch(ANN, ann, f"game-{cat.id}"))["other"]
    assert column(other, "move") == [None] * 3
    assert column(other, "at") == [2000, 3000, 5000]

    await preference_rules.set_ghost(app, CAT, False)
    assert "can't watch" in await watch(ANN, ann, f"game-{cat.id}")
    assert "Cat" not in json.dumps(await watch(ANN, ann))


async def test_a_winner_who_is_no_ghost_keeps_their_times(watch, app, clock, sprints):
    await preference_rules.set_ghost(app, BOB, False)
    clock.advance(days=1)
    shown = await watch(ANN, sprints[0])
    assert column(shown["other"], "at") == list(range(1200, 12001, 1200))
    assert shown["turn"] is None


async def test_a_daily_shows_only_its_winner_move_for_move(watch, app, clock):
    await play_daily(app, BOB, 5)
    cat = await play_daily(app, CAT, 1)
    await play_daily(app, ANN, 2)
    clock.advance(hours=5)
    ann = await play_daily(app, ANN, 1)
    clock.advance(days=1)
    shown = await watch(ANN, ann.record)
    assert column(shown, "at") == [1000, 1600, 4600]
    assert column(shown["other"], "at") == [1000, 1600, 4600, 5600, 6600]
    assert "can't watch" in await watch(ANN, ann.record, f"game-{cat.record.id}")


async def test_somebody_elses_practice_on_the_same_board_is_private(watch, app, clock):
    moves = play_greedy(generate("apple")).moves
    bob, first, second = [
        await play_at_pace(
            app, clock, who, await practice_rules.begin(app, who, seed="apple"), moves[:count], 1
        )
        for who, count in ((BOB, 4), (ANN, 2), (ANN, 3))
    ]
    assert "can't watch" in await watch(ANN, second, f"game-{bob.id}")
    assert (await watch(ANN, second))["chosen"] == f"game-{first.id}"


async def test_an_opponent_opens_nothing_else_of_an_open_contest(watch, monkeypatch, sprints):
    ann, bob, cat = sprints

    async def opponents(uow, record):
        return [await game_store.get(uow.db, cat.id)]

    declared = [*feature.installed(), feature.Feature(opponents=opponents)]
    monkeypatch.setattr(feature, "_installed", declared)
    shown = await watch(ANN, ann)
    assert column(shown["other"], "move") == [list(move) for move in cat.moves]
    assert not shown["hasReview"]
    for beside in "best", f"game-{bob.id}":
        assert "can't watch" in await watch(ANN, ann, beside)


async def test_a_pacer_plays_a_legal_line_over_the_whole_clock(watch, app, clock):
    view = await practice_rules.begin(app, ANN, seed="apple", timed=True, pacer=80)
    record = await play_at_pace(app, clock, ANN, view, play_greedy(view.game.board).moves[:3], 1)
    shown = await watch(ANN, record)
    other = shown["other"]
    assert "Pacer 80" in other["name"]
    game = Game.replay(view.game.board, (Move(*move) for move in column(other, "move")))
    assert game.score == column(other, "score")[-1]
    assert 60_000 < column(other, "at")[-1] <= 120_000
    assert not shown["turn"]["won"]


async def test_a_second_try_opens_at_the_pace_of_the_first(watch, app, clock):
    view = await practice_rules.begin(app, ANN, seed="apple", timed=True)
    moves = play_greedy(view.game.board).moves
    first = await play_at_pace(app, clock, ANN, view, moves[:4], 5)
    taken = Retry(2, first.score, first.id, millis=105_000)
    retry = await practice_rules.begin_retry(app, ANN, first, taken)
    second = await play_at_pace(app, clock, ANN, retry, moves[2:4], 20)
    assert column(await watch(ANN, second), "at") == [5000, 10000, 15000, 35000]


async def test_a_review_can_be_opened_while_the_lessons_load(site, app):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN, seed="apple"))
    token, path = site.home_token(ANN), f"games/{view.record.id}/lessons"
    first, second = await asyncio.gather(site.get(token, path), site.get(token, path))
    assert first == second != []


def test_the_turn_is_the_last_change_of_the_lead():
    def line(*steps):
        return Line([Step(time, score, None) for time, score in steps], is_clocked=True)

    own, other = line((1, 2), (4, 4), (6, 7)), line((2, 3), (5, 4), (7, 6))
    assert timeline.turn(own, other) == Turn(6, is_won=True, number=3)
    assert timeline.turn(other, own) == Turn(6, is_won=False, number=3)
    assert timeline.turn(own, own) is None


async def test_past_games_can_be_told_apart(site, app, clock):
    async def listed():
        games = (await site.get(site.home_token(ANN), "games"))["games"]
        return [(game["over"], *game["details"]) for game in games]

    view = await play_some(app, ANN, await practice_rules.begin(app, ANN), 3)
    await finish_game(app, ANN, view.record.id)
    await practice_rules.undo(app, ANN, view.record.id)
    assert await listed() == [(False, "25 Dec 12:00", "No clock")]

    clock.advance(minutes=5)
    await play_some(app, ANN, await practice_rules.restart(app, ANN, view.record.id, timed=True), 2)
    assert await listed() == [
        (False, "25 Dec 12:05", "120 s", "Try 2"),
        (True, "25 Dec 12:00", "No clock", "Try 1"),
    ]


async def test_the_screen(browser, site, app, clock):
    game = careless_game(0, generate("apple"))
    view = await practice_rules.begin(app, ANN, seed="apple")
    await play_at_pace(app, clock, ANN, view, game.moves, 1)
    tab = await browser.open(site.url(ANN, view), UPRIGHT)
    own = ".side:first-child"
    await tab.press_under_more("Watch")
    await tab.press("Lesson 1")
    await tab.sees(f"{own} .mark.green")
    await tab.sees("#caption", "green one was better")

    await tab.page.keyboard.press("Home")
    for key in "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft":
        await tab.page.keyboard.press(key)
    await tab.sees("#place", "Move 2")
    digits = await tab.page.locator(f"{own} .cell .apple").all_text_contents()
    assert bytes(int(digit or 0) for digit in digits) == list(game.history())[2].board.digits

    await tab.page.select_option("#beside", "best")
    await tab.press("Final lead")
    await tab.sees("#caption", "Best known line")
    for width, height in UPRIGHT, UPRIGHT[::-1]:
        await tab.page.set_viewport_size({"width": width, "height": height})
        assert await tab.covered(".watch .button, #beside, #caption, #scrubber, .field") == []
        await tab.picture(f"watch-{width}")

    left, top, right, _ = await tab.box("#scrubber")
    await tab.page.touchscreen.tap(left + (right - left) * 0.95, top + 20)
    await tab.sees("#gap", "behind")
    await tab.press("Speed: 1×")
    await tab.press("Play back")
    await tab.sees("#toggle", "Pause")
    await tab.sees("#toggle", "Play back")
    await tab.sees(f"{own} .tally", str(game.score))
