import asyncio
from datetime import date

import pytest

from bot.game import daily, dealing, moving, practice, seats
from bot.game.arcade import NO_SERVER, open_arcade
from bot.game.refusals import RefusedError, Why
from engine import Move, generate, legal_moves, play_greedy
from tests.support import SECRET, SERVER, open_daily, play_daily, play_some, player

ANN, BOB = player(1), player(2)


def first_move(day):
    return legal_moves(generate(dealing.daily_seed(SECRET, SERVER, date(2026, 12, day))))[:1]


async def refusal_of(work):
    with pytest.raises(RefusedError) as refusal:
        await work
    return refusal.value.why


async def test_the_daily_seed_rule(arcade):
    today = await daily.today(arcade, SERVER)
    assert today.deal.seed == "d4094e22bdc9ae9c"
    assert today.deal.board.line.startswith("43394462291338698")


async def test_without_a_secret_each_installation_makes_and_keeps_its_own(tmp_path, clock):
    async def secret_of(name):
        async with open_arcade(tmp_path / name, clock) as arcade:
            return arcade.look().secret

    assert await secret_of("one.db") == await secret_of("one.db") != await secret_of("two.db")


async def test_one_board_for_a_server_and_a_game_each(arcade):
    ann, bob = await play_daily(arcade, ANN, 3), await open_daily(arcade, BOB)
    elsewhere = await open_daily(arcade, player(1, server=5))
    assert ann.game.start == bob.game.board != elsewhere.game.board
    assert (await open_daily(arcade, ANN)).game == ann.game


async def test_moves_play_up_to_the_first_refused_and_the_rest_are_kept(arcade):
    seat = await practice.begin(arcade, ANN, seed="apple")
    turn = await moving.play(arcade, ANN, "b1c1 b1c1 p2q2")
    assert (turn.asked, turn.played, turn.gained, turn.refused.move) == (3, 1, 2, (1, 2, 1, 3))
    assert (await seats.look_at(arcade, ANN, seat.record.id)).record.draft == "B1-C1\nP2-Q2"


async def test_unreadable_text_plays_nothing_and_is_kept(arcade):
    await practice.begin(arcade, ANN, seed="apple")
    turn = await moving.play(arcade, ANN, "b1c1 oops")
    assert (turn.unreadable.found, turn.seat.record.score) == ("oops", 0)
    assert turn.seat.record.draft == "b1c1 oops"


async def test_moves_at_once_are_taken_in_turn(arcade):
    line = play_greedy((await open_daily(arcade, ANN)).game.board).moves[:10]
    twice_each = [moving.play(arcade, ANN, [move]) for move in line for _ in range(2)]
    assert [turn.played for turn in await asyncio.gather(*twice_each)] == [1, 0] * 10
    assert (await open_daily(arcade, ANN)).game.moves == line


async def test_a_move_that_arrives_after_midnight_touches_neither_day(arcade, clock):
    clock.set("2026-12-25 23:59")
    seat = await play_daily(arcade, ANN, 2)
    clock.set("2026-12-26 00:00")
    turn = await moving.play(arcade, ANN, first_move(26))
    assert turn.detour.meant.closed
    assert turn.detour.meant.record.score == seat.record.score
    assert (turn.seat.record.contest.number, turn.seat.record.score) == (2, 0)
    assert (await moving.play(arcade, ANN, first_move(26))).played == 1


async def test_a_first_move_just_after_midnight_may_be_meant_for_yesterdays_post(arcade, clock):
    await open_daily(arcade, BOB)
    clock.set("2026-12-26 00:01")
    turn = await moving.play(arcade, ANN, first_move(26))
    assert (turn.played, turn.detour.meant.number) == (0, 1)
    clock.set("2026-12-26 00:10")
    assert (await moving.play(arcade, player(3), first_move(26))).played == 1


async def test_after_an_earlier_days_whole_game_a_move_goes_to_todays(arcade, clock):
    await play_daily(arcade, ANN)
    assert (await moving.play(arcade, ANN, first_move(25))).detour.meant.record.finished
    clock.set("2026-12-26 00:01")
    assert (await moving.play(arcade, ANN, first_move(26))).played == 1


@pytest.mark.parametrize("ended", [True, False])
async def test_ended_or_idle_practice_takes_no_move_and_nor_does_the_daily(arcade, clock, ended):
    seat = await practice.begin(arcade, ANN, seed="apple")
    if ended:
        await moving.finish(arcade, ANN, seat.record.id)
    else:
        clock.advance(days=1)
    turn = await moving.play(arcade, ANN, [*first_move(clock.now.day), Move(1, 2, 1, 3)])
    assert turn.detour.meant.record.id == seat.record.id
    assert turn.detour.meant.record.score == turn.seat.record.score == 0
    assert turn.seat.record.contest.date == clock.now.date()


async def test_direct_messages_have_only_practice(arcade, clock):
    alone, move = player(1, NO_SERVER), [Move(1, 2, 1, 3)]
    assert await refusal_of(moving.play(arcade, alone, move)) is Why.NO_GAME
    assert await refusal_of(open_daily(arcade, alone)) is Why.NEEDS_SERVER
    await practice.begin(arcade, alone, seed="apple")
    clock.advance(days=1)
    assert (await moving.play(arcade, alone, move)).detour
    assert (await moving.play(arcade, alone, move)).played == 1


async def test_a_game_is_its_players_alone_and_a_contest_has_no_undo(arcade):
    game_id = (await play_daily(arcade, ANN, 1)).record.id
    for other in (BOB, player(1, server=5)):
        assert await refusal_of(moving.play(arcade, other, "a1b1", game_id)) is Why.NOT_YOUR_GAME
        assert await refusal_of(moving.finish(arcade, other, game_id)) is Why.NOT_YOUR_GAME
    assert await refusal_of(practice.undo(arcade, ANN, game_id)) is Why.PRACTICE_ONLY
    assert await refusal_of(practice.restart(arcade, ANN, game_id)) is Why.PRACTICE_ONLY


async def test_undo_reopens_practice_and_restart_clears_it(arcade):
    whole = await play_some(arcade, ANN, await practice.begin(arcade, ANN, seed="apple"))
    await practice.undo(arcade, ANN, whole.record.id)
    undone = await seats.look_at(arcade, ANN, whole.record.id)
    assert (whole.is_over, undone.is_over) == (True, False)
    assert (undone.game.moves, undone.record.score) == (whole.game.moves[:-1], undone.game.score)
    assert (await practice.restart(arcade, ANN, whole.record.id)).game.board == generate("apple")


async def test_practice_refuses_an_open_contests_board_in_any_server(arcade, clock):
    seed = (await daily.today(arcade, SERVER)).deal.seed
    for attempt in (
        practice.begin(arcade, ANN, day="today"),
        practice.begin(arcade, player(1, server=5), seed=seed),
        practice.begin(arcade, player(1, NO_SERVER), seed=seed),
    ):
        assert await refusal_of(attempt) is Why.BOARD_IN_CONTEST
    clock.advance(days=1)
    assert (await practice.begin(arcade, ANN, day="yesterday")).record.deal.seed == seed


@pytest.mark.parametrize("stars", range(6))
async def test_practice_of_a_chosen_grade(arcade, stars):
    deal = (await practice.begin(arcade, ANN, stars=stars)).record.deal
    assert (deal.stars, deal.board) == (stars, generate(deal.seed))


async def test_practice_whose_time_is_up_leads_on_to_the_daily(arcade, clock):
    seat = await practice.begin(arcade, ANN, seed="apple")
    await practice.restart(arcade, ANN, seat.record.id, timed=True)
    clock.advance(minutes=3)
    assert (await moving.play(arcade, ANN, first_move(25))).detour.meant.closed
    assert (await moving.play(arcade, ANN, first_move(25))).played == 1


async def test_finished_practice_does_not_lift_the_midnight_guard(arcade, clock):
    await open_daily(arcade, BOB)
    await moving.finish(arcade, ANN, (await practice.begin(arcade, ANN)).record.id)
    clock.set("2026-12-26 00:01")
    assert (await moving.play(arcade, ANN, first_move(26))).detour.meant.number == 1
