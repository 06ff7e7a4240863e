"""The server decides: what a socket is told, and what it may change."""

import asyncio
import json

import pytest

from bot.features.practice import rules as practice_rules
from bot.features.races import rules as race_rules
from bot.features.sign_in.links import Links, Target, TargetType
from bot.features.sprint import rules as sprint_rules
from bot.play.games.moves import play_moves
from bot.play.games.views import view_game
from bot.play.outages import rules as outage_rules
from bot.screens.screen import Delivery, Link, Screen
from bot.web.limits import Limits
from engine import play_greedy
from testkit.support import SECRET, open_daily, play_some, player

ANN, BOB = player(1), player(2)


@pytest.fixture
async def view(app):
    return await open_daily(app, ANN)


@pytest.fixture
def moves(view):
    return [list(move) for move in play_greedy(view.game.board).moves]


@pytest.fixture
def no_pulse(monkeypatch):
    monkeypatch.setattr("bot.web.server.PULSE_SECONDS", 3600)


async def test_a_retry_plays_once_even_from_two_sockets_at_once(site, view, moves):
    wires = [await site.connect(site.token(ANN, view)) for _ in range(2)]
    states = await asyncio.gather(*(wire.do("move", 0, move=moves[0]) for wire in wires))
    assert [state["game"]["moves"] for state in states] == [moves[:1]] * 2
    assert sorted(state["answer"]["problem"] is None for state in states) == [False, True]
    for wrong_number in (0, 2, -1, 10**30):
        assert (await wires[0].do("move", wrong_number, move=moves[1]))["game"]["revision"] == 1


async def test_a_retried_undo_takes_back_one_move(site, app):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN), 3)
    wire = await site.connect(site.token(ANN, view))
    for _ in range(2):
        assert len((await wire.do("undo", view.record.revision))["game"]["moves"]) == 2


@pytest.mark.parametrize(
    ("move", "problem"),
    [
        ([1, 1, 10, 17], "That adds up to"),
        ([0, 1, 1, 1], "Row 0 is off the board"),
        ([1, 10**200, 1, 1], f"Column {10**200:,} is off the board"),
    ],
    ids=["sum", "row", "201 digits"],
)
async def test_the_engine_checks_each_move(site, view, move, problem):
    state = await (await site.connect(site.token(ANN, view))).do("move", 0, move=move)
    assert state["answer"]["problem"].startswith(problem)
    assert (state["game"]["revision"], state["game"]["moves"]) == (0, [])


async def test_a_whole_game_of_held_moves_fits_one_message_and_plays_once(site, app, clock):
    view, began = await sprint_rules.start(app, ANN), app.now()
    moves = [list(move) for move in play_greedy(view.game.board).moves]
    held = [[*move, 119_000] for move in moves]
    # No game is longer than 85 moves, and none of its moves is wider than this.
    held += [[10, 17, 10, 17, 119_000]] * (85 - len(held))
    clock.advance(minutes=10)
    await outage_rules.report_outage(app, began)
    wire = await site.connect(site.token(ANN, view))
    for revision, code, played in [(7, "overtaken", []), (0, None, moves), (0, "overtaken", moves)]:
        request = {"do": "held", "revision": revision, "moves": held}
        await wire.socket.send_str(json.dumps(request, separators=(",", ":")))
        state = await wire.next(lambda message: "answer" in message)
        assert (state["answer"]["code"], state["game"]["moves"]) == (code, played)


@pytest.mark.parametrize("held", [[1, 1, 1, 2], [1, 1, 1, 2, -1], [1, 1, 1, 2, 10**30], "A1"])
async def test_a_malformed_held_move_closes_the_socket(site, view, held):
    wire = await site.connect(site.token(ANN, view))
    await wire.socket.send_json({"do": "held", "revision": 0, "moves": [held]})
    assert await wire.close_code() == 1008


async def test_an_open_daily_gives_no_undo_hint_review_or_seed(site, view, moves):
    token, path = site.token(ANN, view), f"games/{view.record.id}"
    wire = await site.connect(token)
    assert view.record.deal.seed not in str(wire.first)
    await wire.do("move", 0, move=moves[0])
    for what in ("undo", "restart", "clock-on", "clock-off"):
        state = await wire.do(what, 1)
        assert "only for practice" in state["answer"]["problem"]
        assert state["game"]["moves"] == moves[:1]
    assert "only for practice" in str(await site.call(token, "GET", f"{path}/hint"))
    assert (await wire.do("finish", 1))["game"]["result"]["rank"] == "Rank 1 of 1 so far"
    assert "open until 26 Dec 00:00 UTC" in str(await site.call(token, "GET", f"{path}/review"))


async def test_the_practice_clock_is_the_servers(site, app, clock):
    view = await practice_rules.begin(app, ANN)
    first, second = play_greedy(view.game.board).moves[:2]
    wire = await site.connect(site.token(ANN, view))
    state = await wire.do("clock-on", 0)
    assert state["game"]["closesAt"] - state["now"] == 120_000
    clock.advance(seconds=119.9)
    assert (await wire.do("move", 1, move=first))["answer"]["problem"] is None
    clock.advance(seconds=0.1)
    assert "do not count" in (await wire.do("move", 2, move=second))["answer"]["problem"]
    assert (await wire.do("undo", 2))["answer"]["problem"].startswith("Time is up. Restart")
    assert len((await play_some(app, ANN, view, 2)).game.moves) == 1
    state = await wire.do("clock-off", 2)
    assert (state["game"]["closesAt"], state["game"]["result"]) == (None, None)


async def test_a_race_is_announced_and_its_board_kept_until_the_start(no_pulse, site, app, clock):
    race = await race_rules.open_lobby(app, ANN, 5, 2)
    wire = await site.connect(site.race_token(ANN, race))
    assert (wire.first["race"]["phase"], wire.first["game"]) == ("lobby", None)
    await race_rules.join(app, BOB, race.id)
    await wire.next(lambda state: len(state["race"]["rows"]) == 2)

    contest = (await race_rules.start(app, ANN, race.id)).contest
    await wire.next(lambda state: state["race"]["phase"] == "countdown")
    clock.advance(seconds=9.9)
    move = play_greedy(contest.deal.board).moves[0]
    early = await wire.do("move", 0, move=move)
    assert "hasn't begun" in early["answer"]["problem"]
    assert early["game"] is None
    by_game = await site.connect(site.links.token(ANN, Target(TargetType.GAME, 1)))
    assert by_game.first["type"] == "refusal"

    clock.advance(seconds=0.1)
    bobs = await play_some(app, BOB, await race_rules.open_game(app, BOB, race.id), 1)
    state = update = await wire.next(lambda state: state.get("game"))
    if not state["race"]["rows"][0]["score"]:
        update = await wire.next(lambda state: state["race"]["rows"][0]["score"])
    assert update["race"]["rows"][0] == {
        "name": BOB.name,
        "own": False,
        "rank": 1,
        "score": bobs.record.score,
        "detail": None,
    }
    assert (bytes(state["game"]["start"]), state["game"]["moves"]) == (
        contest.deal.board.digits,
        [],
    )


async def test_undo_after_finish_takes_back_only_the_finish(site, app):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN), 3)
    wire = await site.connect(site.token(ANN, view))
    finished = (await wire.do("finish", view.record.revision))["game"]
    resumed = (await wire.do("undo", finished["revision"]))["game"]
    assert (len(resumed["moves"]), resumed["result"]) == (3, None)


async def test_a_timed_games_review_says_that_time_ran_out(site, app, clock):
    view = await play_some(app, ANN, await practice_rules.begin(app, ANN, timed=True), 2)
    clock.advance(seconds=120)
    review = await site.get(site.token(ANN, view), f"games/{view.record.id}/review")
    assert "Time ran out" in str(review)


async def test_opening_a_game_selects_it_but_reconnecting_does_not(site, app, view, moves):
    other = await practice_rules.begin(app, ANN)
    await site.connect(site.token(ANN, view), reconnecting=True)
    assert (await play_moves(app, ANN, [])).view.record.id == other.record.id
    await site.connect(site.token(ANN, view))
    assert (await play_moves(app, ANN, [])).view.record.id == view.record.id


async def test_a_quiet_socket_is_sent_pulses_and_may_ask_for_one(serve, view, monkeypatch):
    monkeypatch.setattr("bot.web.server.PULSE_SECONDS", 0.05)
    site = await serve()
    assert (await (await site.connect(site.token(ANN, view))).next())["type"] == "pulse"
    monkeypatch.setattr("bot.web.server.PULSE_SECONDS", 3600)
    site = await serve()
    wire = await site.connect(site.token(ANN, view))
    await wire.socket.send_json({"ask": "pulse"})
    assert (await wire.next())["type"] == "pulse"


async def test_a_move_made_elsewhere_is_announced(no_pulse, site, app, view, moves):
    wire = await site.connect(site.token(ANN, view))
    await play_some(app, ANN, view, 2)
    assert (await wire.next())["game"]["moves"] == moves[:2]


async def test_forged_and_altered_links_are_refused(serve, app, view):
    site = await serve(limits=Limits(bad_tokens_per_address=(1000, 1)))
    genuine, target = site.token(ANN, view), Target(TargetType.GAME, view.record.id)
    altered = [
        genuine[:n] + ("1" if character != "1" else "2") + genuine[n + 1 :]
        for n, character in enumerate(genuine)
    ]
    forged = [Links("", key, app.now).token(ANN, target) for key in ("", SECRET)]
    for token in (
        *altered,
        *forged,
        "",
        genuine[1:],
        "sr" + genuine[2:],
        genuine + "\n",
        genuine[:-1] + "é",
    ):
        assert (await site.sign_in(token))[0] == 401
    wire = await site.connect(altered[-1])
    assert wire.first["signedOut"]
    assert wire.first["final"]
    assert await wire.close_code() == 1008


async def test_a_link_opens_nobody_elses_game(site, app, view):
    await open_daily(app, BOB)
    assert (await site.connect(site.token(BOB, view))).first["message"].endswith("else's game.")
    assert (await site.connect(site.token(player(3), view))).first["signedOut"]


@pytest.mark.parametrize(("pause", "played"), [(60, 0), (50, 3)])
async def test_a_sign_in_runs_out_even_while_it_is_open(site, app, clock, pause, played):
    view = await practice_rules.begin(app, ANN)
    token = site.token(ANN, view)
    wire = await site.connect(token)
    clock.advance(days=30, seconds=-1)
    await practice_rules.begin(app, ANN)
    for revision, move in enumerate(play_greedy(view.game.board).moves[: played + 1]):
        clock.advance(minutes=pause)
        last = await wire.do("move", revision, move=move)
    assert last["signedOut"]
    assert (await site.connect(token)).first["signedOut"]
    assert len((await view_game(app, ANN, view.record.id)).record.moves) == played


def test_a_public_screen_cannot_carry_a_link():
    with pytest.raises(ValueError, match="personal link"):
        Screen("", delivery=Delivery.PUBLIC, link=Link("Drag", Target(TargetType.GAME, 1)))
