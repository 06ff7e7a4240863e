import asyncio
from datetime import date

import pytest

from bot.core.app import NO_SERVER, open_app
from bot.core.refusals import RefusedError
from bot.features.practice import rules as practice_rules
from bot.features.practice.refusals import PracticeReason
from bot.play.contests import daily
from bot.play.games.moves import finish_game, play_moves
from bot.play.games.views import view_game
from bot.play.refusals import PlayReason
from engine import Move, generate, legal_moves, play_greedy
from testkit.support import SECRET, SERVER, daily_seed, open_daily, play_daily, play_some, player

ANN, BOB = player(1), player(2)


def first_move(day):
    return legal_moves(generate(daily_seed(SECRET, SERVER, date(2026, 12, day))))[:1]


async def refusal_of(work):
    with pytest.raises(RefusedError) as refusal:
        await work
    return refusal.value.reason


async def test_the_daily_seed_rule(app):
    today = await daily.today(app, SERVER)
    assert today.deal.seed == "d4094e22bdc9ae9c"
    assert today.deal.board.line.startswith("43394462291338698")


async def test_without_a_secret_each_installation_makes_and_keeps_its_own(tmp_path, clock):
    async def secret_of(name):
        async with open_app(tmp_path / name, clock) as app:
            return app.read().secret

    assert await secret_of("one.db") == await secret_of("one.db") != await secret_of("two.db")


async def test_one_board_for_a_server_and_a_game_each(app):
    ann, bob = await play_daily(app, ANN, 3), await open_daily(app, BOB)
    elsewhere = await open_daily(app, player(1, server=5))
    assert ann.game.start == bob.game.board != elsewhere.game.board
    assert (await open_daily(app, ANN)).game == ann.game


async def test_moves_play_up_to_the_first_refused_and_the_rest_are_kept(app):
    view = await practice_rules.begin(app, ANN, seed="apple")
    result = await play_moves(app, ANN, "b1c1 b1c1 p2q2")
    assert (result.asked, result.played, result.gained, result.refused.move) == (
        3,
        1,
        2,
        (1, 2, 1, 3),
    )
    assert (await view_game(app, ANN, view.record.id)).record.draft == "B1-C1\nP2-Q2"


async def test_unreadable_text_plays_nothing_and_is_kept(app):
    await practice_rules.begin(app, ANN, seed="apple")
    result = await play_moves(app, ANN, "b1c1 oops")
    assert "“oops”" in str(result.unreadable)
    assert result.view.record.score == 0
    assert result.view.record.draft == "b1c1 oops"


async def test_moves_at_once_are_taken_in_turn(app):
    line = play_greedy((await open_daily(app, ANN)).game.board).moves[:10]
    twice_each = [play_moves(app, ANN, [move]) for move in line for _ in range(2)]
    assert [result.played for result in await asyncio.gather(*twice_each)] == [1, 0] * 10
    assert (await open_daily(app, ANN)).game.moves == line


async def test_a_move_that_arrives_after_midnight_touches_neither_day(app, clock):
    clock.set("2026-12-25 23:59")
    view = await play_daily(app, ANN, 2)
    clock.set("2026-12-26 00:00")
    result = await play_moves(app, ANN, first_move(26))
    assert result.redirect.view.closed
    assert result.redirect.view.record.score == view.record.score
    assert (result.view.record.contest.number, result.view.record.score) == (2, 0)
    assert (await play_moves(app, ANN, first_move(26))).played == 1


async def test_a_first_move_just_after_midnight_may_be_meant_for_yesterdays_post(app, clock):
    await open_daily(app, BOB)
    clock.set("2026-12-26 00:01")
    result = await play_moves(app, ANN, first_move(26))
    assert (result.played, result.redirect.contest.number) == (0, 1)
    clock.set("2026-12-26 00:10")
    assert (await play_moves(app, player(3), first_move(26))).played == 1


async def test_after_an_earlier_days_whole_game_a_move_goes_to_todays(app, clock):
    await play_daily(app, ANN)
    assert (await play_moves(app, ANN, first_move(25))).redirect.view.record.finished
    clock.set("2026-12-26 00:01")
    assert (await play_moves(app, ANN, first_move(26))).played == 1


@pytest.mark.parametrize("ended", [True, False])
async def test_ended_or_idle_practice_takes_no_move_and_nor_does_the_daily(app, clock, ended):
    view = await practice_rules.begin(app, ANN, seed="apple")
    if ended:
        await finish_game(app, ANN, view.record.id)
    else:
        clock.advance(days=1)
    result = await play_moves(app, ANN, [*first_move(clock.now.day), Move(1, 2, 1, 3)])
    assert result.redirect.view.record.id == view.record.id
    assert result.redirect.view.record.score == result.view.record.score == 0
    assert result.view.record.contest.date == clock.now.date()


async def test_direct_messages_have_only_practice(app, clock):
    alone, move = player(1, NO_SERVER), [Move(1, 2, 1, 3)]
    assert await refusal_of(play_moves(app, alone, move)) is PlayReason.NO_GAME
    assert await refusal_of(open_daily(app, alone)) is PlayReason.NEEDS_SERVER
    await practice_rules.begin(app, alone, seed="apple")
    clock.advance(days=1)
    assert (await play_moves(app, alone, move)).redirect
    assert (await play_moves(app, alone, move)).played == 1


async def test_a_game_is_its_players_alone_and_a_contest_has_no_undo(app):
    game_id = (await play_daily(app, ANN, 1)).record.id
    for other in (BOB, player(1, server=5)):
        assert await refusal_of(play_moves(app, other, "a1b1", game_id)) is PlayReason.NOT_YOUR_GAME
        assert await refusal_of(finish_game(app, other, game_id)) is PlayReason.NOT_YOUR_GAME
    assert await refusal_of(practice_rules.undo(app, ANN, game_id)) is PlayReason.PRACTICE_ONLY
    assert await refusal_of(practice_rules.restart(app, ANN, game_id)) is PlayReason.PRACTICE_ONLY


async def test_undo_reopens_practice_and_restart_clears_it(app):
    whole = await play_some(app, ANN, await practice_rules.begin(app, ANN, seed="apple"))
    await practice_rules.undo(app, ANN, whole.record.id)
    undone = await view_game(app, ANN, whole.record.id)
    assert (whole.is_over, undone.is_over) == (True, False)
    assert (undone.game.moves, undone.record.score) == (whole.game.moves[:-1], undone.game.score)
    assert (await practice_rules.restart(app, ANN, whole.record.id)).game.board == generate("apple")


async def test_practice_refuses_an_open_contests_board_in_any_server(app, clock):
    seed = (await daily.today(app, SERVER)).deal.seed
    for attempt in (
        practice_rules.begin(app, ANN, day="today"),
        practice_rules.begin(app, player(1, server=5), seed=seed),
        practice_rules.begin(app, player(1, NO_SERVER), seed=seed),
    ):
        assert await refusal_of(attempt) is PracticeReason.BOARD_IN_CONTEST
    clock.advance(days=1)
    assert (await practice_rules.begin(app, ANN, day="yesterday")).record.deal.seed == seed


@pytest.mark.parametrize("stars", range(6))
async def test_practice_of_a_chosen_grade(app, stars):
    deal = (await practice_rules.begin(app, ANN, stars=stars)).record.deal
    assert (deal.stars, deal.board) == (stars, generate(deal.seed))


async def test_practice_whose_time_is_up_leads_on_to_the_daily(app, clock):
    view = await practice_rules.begin(app, ANN, seed="apple")
    await practice_rules.restart(app, ANN, view.record.id, timed=True)
    clock.advance(minutes=3)
    assert (await play_moves(app, ANN, first_move(25))).redirect.view.closed
    assert (await play_moves(app, ANN, first_move(25))).played == 1


async def test_finished_practice_does_not_lift_the_midnight_guard(app, clock):
    await open_daily(app, BOB)
    await finish_game(app, ANN, (await practice_rules.begin(app, ANN)).record.id)
    clock.set("2026-12-26 00:01")
    assert (await play_moves(app, ANN, first_move(26))).redirect.contest.number == 1
