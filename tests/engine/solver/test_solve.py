import math
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from engine import Board, Game, IllegalMoveError, Move, generate, play_greedy
from engine.solver import search, solve
from engine.solver.exact import solve_exactly
from engine.solver.movegen import band_sums
from tests.engine.naive import boards
from tests.engine.solver.positions import best_score, scattered

APPLE = generate("apple")
SMALL = [scattered(seed, 18, largest=(9, 7)[seed % 2]) for seed in range(30)]


@settings(max_examples=30)
@given(boards())
def test_the_line_is_legal_finished_and_between_greedy_and_the_bound(board):
    solution = solve(board, iterations=2000)
    game = Game.replay(board, solution.moves)
    assert (game.moves, game.score, game.is_over) == (solution.moves, solution.score, True)
    assert play_greedy(board).score <= solution.score <= solution.upper_bound


def test_small_boards_are_proved_and_agree_with_exhaustive_search():
    solutions = [solve(board, iterations=200_000) for board in SMALL]
    assert [solution.score for solution in solutions] == list(map(best_score, SMALL))
    assert all(solution.proved for solution in solutions)
    assert any(solution.score < solution.upper_bound for solution in solutions)
    assert any(play_greedy(board).score < best_score(board) for board in SMALL)


def test_the_walk_alone_also_finds_the_best_on_small_boards(monkeypatch):
    monkeypatch.setattr(search, "solve_exactly", lambda *_: None)
    for board in SMALL:
        solution = solve(board, iterations=3000)
        assert solution.score == best_score(board)
        assert solution.proved == (solution.score == solution.upper_bound)


def test_exact_search_gives_up_rather_than_guess():
    assert solve_exactly(APPLE, band_sums(APPLE), 500) is None


def test_a_full_board_is_far_above_greedy_but_not_proved():
    solution = solve(APPLE, iterations=50_000)
    assert solution.score >= 123
    assert (solution.upper_bound, solution.proved) == (150, False)


def test_the_seed_and_the_iterations_fix_the_line():
    first, again, other = (solve(APPLE, iterations=5000, seed=seed) for seed in (7, 7, -7))
    assert first == again
    assert first.moves != other.moves


def test_never_falls_below_a_known_line():
    known = solve(APPLE, iterations=50_000)
    assert solve(APPLE, iterations=1).score < known.score
    assert solve(APPLE, iterations=1, known=known.moves).score >= known.score


def test_a_known_line_may_be_unfinished_and_name_any_corners():
    solution = solve(APPLE, iterations=1, known=[Move(1, 3, 1, 2)])
    assert Game.replay(APPLE, solution.moves).is_over


def test_an_illegal_known_line_is_refused():
    with pytest.raises(IllegalMoveError):
        solve(APPLE, iterations=1, known=[Move(1, 1, 1, 2)])


@pytest.mark.parametrize(("digit", "score"), [(0, 0), (1, 170), (2, 170), (5, 170), (9, 0)])
def test_stops_as_soon_as_a_board_of_one_digit_is_proved(digit, score):
    solution = solve(Board(bytes([digit] * 170)), iterations=10**15)
    assert (solution.score, solution.proved) == (score, True)


@pytest.mark.parametrize("digits", [(1, 2), (1, 1, 1, 9), (5, 5, 5, 5, 4, 6), (1, 9)])
def test_boards_with_the_most_moves_and_the_longest_games(digits):
    board = Board(bytes(random.Random(1).choices(digits, k=170)))
    solution = solve(board, iterations=20_000)
    assert Game.replay(board, solution.moves).score == solution.score >= play_greedy(board).score


@pytest.mark.parametrize("limit", [{"iterations": 20_000}, {"seconds": 0.1}])
def test_progress_rises_to_one(limit):
    shares = []
    solve(APPLE, progress=shares.append, **limit)
    assert shares == sorted(shares)
    assert 0 < shares[0] <= shares[-1] == 1


@pytest.mark.parametrize(
    "limit",
    [{}, {"iterations": 0}, *({"seconds": bad} for bad in (0, -1, math.nan, math.inf))],
)
def test_a_senseless_limit_is_refused(limit):
    with pytest.raises(ValueError, match=r"seconds|iterations"):
        solve(APPLE, **limit)


def test_results_can_be_read_without_numba():
    code = "import sys, engine.analysis; sys.exit('numba' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
    )
