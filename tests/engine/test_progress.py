"""A player's usual score, and whether it has changed."""

import pytest

from engine.progress import Played, is_abandoned, judge, usual_score
from testkit.progress import HABITS, claims


def test_the_usual_score_follows_the_board_and_ignores_abandoned_games():
    games = [Played(0, 110, 129), Played(0, 90, 89), Played(0, 20, 109, abandoned=True)]
    assert usual_score(games, 109) is None
    games.append(Played(0, 100, 109))
    assert [usual_score(games, typical) for typical in (89, None, 129)] == [90, 100, 110]


def test_a_run_of_easier_boards_is_no_improvement():
    assert judge([Played(day, 100 + day, 109 + 2 * day) for day in range(20)]) == (20, 0)
    assert judge([Played(day, 100 + day, 109) for day in range(20)]) == (20, 19)
    assert judge([Played(day, 100 - day, 109) for day in range(20)]) == (20, -19)


def test_one_long_evening_proves_nothing():
    assert judge([Played(0, 60 + number, 109) for number in range(60)]) == (1, 0)


def test_running_out_of_moves_or_of_time_is_not_abandoning():
    assert is_abandoned(40, 109, 80)
    assert not is_abandoned(105, 109, 45)
    assert not is_abandoned(40, 109, 10)


@pytest.mark.parametrize("habits", ["5 games a day", "5 games, begins to quit them"])
def test_a_player_who_does_not_change_is_seldom_told_that_they_have(habits):
    assert claims(HABITS[habits], 30, 0, players=100) <= 0.1


def test_a_real_gain_is_usually_seen():
    assert claims(HABITS["5 games a day"], 30, 8, players=100) > 0.5
