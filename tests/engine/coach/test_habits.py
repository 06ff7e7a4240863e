import pytest

from engine import Game, Move, generate
from engine.coach.habits import COSTS, Habit, HabitCost, costliest, habit_of
from testkit.coaching import board_of

ROW = Move(1, 1, 1, 3)


@pytest.mark.parametrize(
    ("rows", "habit"),
    [
        (("145", "9"), Habit.SPENDS_ONES),
        (("145", "96"), Habit.SPENDS_ONES),
        (("145", "76"), Habit.BREAKS_PAIRS),
        (("145", "779"), None),
        (("1.9", "9"), None),
    ],
)
def test_a_habit_is_a_bigger_move_that_breaks_a_pair(rows, habit):
    assert habit_of(board_of(*rows), ROW) is habit


def test_the_two_costliest_are_named_once_there_are_three_games():
    board = board_of("145.145.145.145", "9...9...76..76", ".", "55.55.55")
    game = Game.replay(board, [Move(1, first, 1, first + 2) for first in (1, 5, 9, 13)])
    assert costliest([game] * 2) == []
    assert {cost.habit for cost in costliest([game] * 3)} == {Habit.SPENDS_ONES, Habit.BREAKS_PAIRS}
    assert costliest([game] * 3, out_of_time=[game] * 3) == []
    first, _ = costliest([game] * 3, stopped=[game] * 3)
    assert first == HabitCost(Habit.STOPS_EARLY, 5, 5 * COSTS[Habit.STOPS_EARLY])


def test_a_game_given_up_at_once_is_no_habit():
    games = [Game.replay(generate("apple"), [Move(1, 2, 1, 3)])] * 3
    assert costliest(games, stopped=games) == []
