from engine import Game, Move
from engine.coach.timing import Pause, timing
from testkit.coaching import board_of

BOARD = board_of("19.28.37.46.55.19")
PAIRS = [Move(1, column, 1, column + 1) for column in range(1, 17, 3)]


def test_the_longest_pauses_come_with_the_nearest_move():
    found = timing(Game.replay(BOARD, PAIRS[:4]), [1, 2, 12, 13], end=20)
    assert found.pauses == (Pause(2, 10, PAIRS[2]), Pause(4, 7, PAIRS[4]))
    assert found.moves_left == (PAIRS[4], PAIRS[5])
    assert found.halves == (4, 4)


def test_a_steady_player_makes_no_pause_however_slow():
    found = timing(Game.replay(BOARD, PAIRS), [10, 20, 30, 40, 50, 60], end=60)
    assert (found.pauses, found.moves_left, found.halves) == ((), (), (6, 6))


def test_time_with_no_move_to_find_is_no_pause():
    assert timing(Game.replay(BOARD, PAIRS), [1, 2, 3, 4, 5, 6], end=120).pauses == ()


def test_a_clock_that_went_back_makes_no_negative_gap():
    found = timing(Game.replay(BOARD, PAIRS[:3]), [1, -500, 2], end=3)
    assert (found.usual_gap, found.pauses) == (1, ())
