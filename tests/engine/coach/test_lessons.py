"""Lessons and hints, with every reason checked against the board by the plain rules."""

import random
import subprocess
import sys

import pytest

from bot.features.coach.lesson_text import mistake
from engine import Board, Game, IllegalMoveError, Move, generate, legal_moves
from engine.coach.advice import Cause, Choice
from engine.coach.hints import hint
from engine.coach.lessons import LEAST_GAIN, coach, is_as_good
from engine.coach.pace import GameClock
from engine.coach.playouts import Playouts
from testkit.coaching import board_of, careless_game

pytestmark = pytest.mark.usefixtures("compiled_solver")


@pytest.fixture(scope="module")
def reviews():
    return [(game, coach(game)) for game in map(careless_game, range(7))]


def taken(board, move):
    """The apples that a move clears, as (row, column, digit). None if it is illegal."""
    try:
        after = Game.replay(board, [move]).board
    except IllegalMoveError:
        return None
    return {
        (cell // 17 + 1, cell % 17 + 1, digit)
        for cell, digit in enumerate(board.digits)
        if digit != after.digits[cell]
    }


def check_reason(board, better, worse, why):
    ours, theirs = taken(board, better), taken(board, worse) if worse else set()
    named = why.stranded[0]
    later = set()
    if why.follow_up:
        later = taken(Game.replay(board, [better]).board, why.follow_up)
        without = Game.replay(board, [worse] if worse else []).board
        assert later
        assert taken(without, why.follow_up) != later
    assert set(why.stranded) <= (ours | later) - theirs

    if why.cause is Cause.PARTNER:
        assert why.key in ours & theirs
        assert named in ours
        # Or the reader would ask why this apple matters more than the one that they cleared.
        assert all(digit < named.digit for *_cell, digit in theirs - ours)
    elif why.cause is Cause.NEEDIER:
        needy, other = why.contenders
        assert why.key in ours & theirs
        assert needy.apple == named in ours
        assert other.apple in theirs - ours
        assert other.apple.digit >= named.digit
        assert needy.chance_left > other.chance_left
        assert other.apple in later or not why.follow_up
    elif why.cause is Cause.KEEPS:
        assert why.key in (theirs - ours) & later
        assert named in later
    else:
        top, left, bottom, right = why.follow_up
        assert why.key in ours - theirs
        assert top <= why.key.row <= bottom
        assert left <= why.key.column <= right
        assert named in later


def test_every_stated_reason_is_true_of_the_board(reviews):
    causes = []
    for game, coaching in reviews:
        for lesson in filter(None, (*coaching.lessons, coaching.good_move)):
            board = Game.replay(game.start, game.moves[: lesson.number - 1]).board
            played = lesson.better if lesson is coaching.good_move else lesson.worse
            assert played == game.moves[lesson.number - 1]
            assert taken(board, lesson.better) & taken(board, lesson.worse)
            check_reason(board, lesson.better, lesson.worse, lesson.why)
            causes.append(lesson.why.cause)
    assert len(causes) >= 20
    assert set(causes) == set(Cause)


def test_stranded_apples_are_left_more_often_by_a_player_that_the_coach_does_not_use(reviews):
    chance = random.Random(1)

    def left_by_random_play(board, cells):
        game = Game.replay(board)
        while moves := legal_moves(game.board):
            game = game.play(chance.choice(moves))
        return sum(bool(game.board.cells[row - 1, column - 1]) for row, column, _ in cells)

    for game, coaching in reviews[:3]:
        lesson = coaching.lessons[0]
        before = Game.replay(game.start, game.moves[: lesson.number - 1])
        after_better, after_worse = (
            sum(
                left_by_random_play(before.play(move).board, lesson.why.stranded) for _ in range(15)
            )
            for move in (lesson.better, lesson.worse)
        )
        assert after_worse > after_better


def test_a_game_has_up_to_three_lessons_the_largest_first_and_always_the_same(reviews):
    for _, coaching in reviews:
        gains = [lesson.gain for lesson in coaching.lessons]
        assert len({lesson.number for lesson in coaching.lessons}) == len(gains) <= 3
        assert gains == sorted(gains, reverse=True)
        assert all(gain > LEAST_GAIN / 2 for gain in gains)
    game, coaching = reviews[0]
    assert coach(game) == coaching


# Giving the 1 to the upper 9 ends the game. Giving it to the other lets the 4 meet the 6.
TRAP = board_of("...9..", "4.91.6")
UP, ALONG = Move(1, 4, 2, 4), Move(2, 3, 2, 4)


def test_a_lesson_whose_gain_can_be_counted_by_hand():
    [lesson] = coach(Game.replay(TRAP, [UP])).lessons
    assert (lesson.number, lesson.better, lesson.gain) == (1, ALONG, 2)
    assert lesson.why.follow_up == Move(2, 1, 2, 6)
    assert set(lesson.why.stranded) == {(2, 3, 9), (2, 1, 4), (2, 6, 6)}
    assert coach(Game.replay(TRAP, [UP]), skip=1).lessons == ()


def test_of_two_equal_digits_a_lesson_says_which_is_left_more_often():
    # Once the 5s are gone, the upper 9 can reach the other 1. The lower 9 never can.
    board = board_of("...9551", "..91.8.")
    [lesson] = coach(Game.replay(board, [UP])).lessons
    assert (lesson.better, lesson.why.cause) == (ALONG, Cause.NEEDIER)
    assert lesson.why.contenders == (((2, 3, 9), 1), ((1, 4, 9), 0))
    assert mistake(board, lesson).endswith(
        "gave the 1 at D2 to the 9 at D1, but the 9 at C2 needed it more. "
        "Without it, C2 stays to the end in 100% of simulated games, and D1 in 0%."
    )


def test_the_same_choice_made_well_is_a_good_move_and_no_lesson():
    coaching = coach(Game.replay(TRAP, [ALONG]))
    assert coaching.lessons == ()
    assert (coaching.good_move.better, coaching.good_move.worse) == (ALONG, UP)


def test_equal_choices_and_an_unplayed_game_teach_nothing():
    for game in (Game.replay(board_of("919"), [Move(1, 1, 1, 2)]), Game.replay(generate("a"))):
        coaching = coach(game)
        assert (coaching.lessons, coaching.good_move) == ((), None)


def test_play_outs_end_only_where_no_move_is_left():
    board = generate("apple")
    playouts = Playouts(board)
    for _ in range(10):
        endings = playouts.run(board, 1)
        end = Board.from_cells(board.cells * endings.chance_left.astype(int))
        assert end.apples == endings.left[0] < 130
        assert end.total % 10 == 0
        assert not legal_moves(end)


def test_a_hint_avoids_the_trap_and_says_why():
    found = hint(TRAP)
    assert (found.move, found.why.cause, found.why.key) == (ALONG, Cause.OPENS, (2, 3, 9))
    assert hint(board_of("99")) is None
    assert hint(board_of("55")).has_rivals is False


def test_every_hints_reason_is_true_of_the_board():
    explained = 0
    for position in list(careless_game(0).history())[:-1:6]:
        board = position.board
        found = hint(board)
        ours = taken(board, found.move)
        rivals = [m for m in legal_moves(board) if m != found.move and taken(board, m) & ours]
        assert found.has_rivals == bool(rivals)
        if found.why:
            explained += 1
            assert any(_holds(board, found, rival) for rival in rivals or [None])
    assert explained >= 4


def _holds(board, found, rival):
    try:
        check_reason(board, found.move, rival, found.why)
    except AssertionError:
        return False
    return True


def test_a_board_of_ones_with_its_hundreds_of_moves_is_coached_too():
    board = Board(bytes([1] * 170))
    assert len(taken(board, hint(board).move)) == 10


def test_the_coachs_results_can_be_read_without_numba():
    modules = "engine.coach.advice, engine.coach.habits, engine.coach.timing"
    code = f"import sys, {modules}; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def steady_clock(game, gap, limit):
    """The game up to where the time ran out, and its clock."""
    moves = game.moves[: int(limit / gap)]
    times = tuple(gap * number for number in range(1, len(moves) + 1))
    return Game.replay(game.start, moves), GameClock(times, limit, limit)


def test_a_gain_fits_the_time_that_was_left(reviews):
    game, untimed = reviews[0]
    lesson = untimed.lessons[0]
    # Time runs out just after the move, so the apples that it stranded were out of reach anyway.
    cut, clock = steady_clock(game, 2, 2 * lesson.number + 0.1)
    skip = lesson.number - 1
    assert [each.number for each in coach(cut, skip).lessons] == [lesson.number]
    timed = coach(cut, skip, clock)
    assert timed.lessons == ()
    assert timed.unplayed > 20

    roomy = clock._replace(limit=10_000)
    assert coach(cut, skip, roomy).lessons[0].gain == pytest.approx(lesson.gain, abs=0.6)


def test_pauses_cost_only_what_was_left_to_clear():
    game, clock = steady_clock(careless_game(0), 1, 4)
    assert coach(game, 0, clock).lost_in_pauses == 0
    paused = coach(game, 0, clock._replace(end=16, limit=16))
    assert 2 < paused.lost_in_pauses < paused.unplayed


def test_moves_that_took_no_time_are_judged_without_a_clock(reviews):
    game = Game.replay(reviews[0][0].start, reviews[0][0].moves[:3])
    assert coach(game, 0, GameClock((0, 0, 0), 0, 120)) == coach(game)


def test_another_move_can_be_as_good_as_the_coachs():
    # Either pair keeps the other, and 1+4+5 breaks both.
    board = board_of("145", "96")
    choice = Choice(better=Move(1, 1, 2, 1), worse=Move(1, 1, 1, 3))
    assert is_as_good(board, choice.better, choice)
    assert is_as_good(board, Move(1, 2, 2, 2), choice)
    assert not is_as_good(board, choice.worse, choice)
