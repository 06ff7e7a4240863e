import math
import random
from itertools import pairwise

import pytest

from engine import Board, Game, generate, legal_moves, play_greedy
from engine.solver import Solution, review, reviewing, solve
from tests.engine.solver.positions import best_score, scattered

APPLE = generate("apple")


def random_game(board, seed):
    chance, game = random.Random(seed), Game.replay(board)
    while moves := legal_moves(game.board):
        game = game.play(chance.choice(moves))
    return game


def assert_consistent(game, result):
    assert len(result.reachable) == len(game.moves) + 1
    assert all(before >= after for before, after in pairwise(result.reachable))
    assert result.reachable[-1] >= game.score


def without_searching(board, *, seconds, known):
    return Solution(known, Game.replay(board, known).score, board.apples, proved=False)


def test_small_games_agree_with_exhaustive_search():
    losing_games = 0
    for seed in range(10):
        game = random_game(scattered(seed, 18, largest=7), seed)
        result = review(game, seconds=5)
        assert_consistent(game, result)
        positions = list(game.history())
        assert list(result.reachable) == [at.score + best_score(at.board) for at in positions]
        losing_games += result.reachable[0] > game.score
    assert losing_games >= 3


def test_a_greedy_game_falls_from_the_solvers_score_to_its_own():
    game = play_greedy(APPLE)
    result = review(game, seconds=1.5)
    assert_consistent(game, result)
    assert result.reachable[0] >= 120
    assert result.reachable[-1] == game.score


def test_a_game_stopped_early_keeps_what_was_left_to_take():
    game = Game.replay(APPLE, play_greedy(APPLE).moves[:5])
    result = review(game, seconds=0.3)
    assert_consistent(game, result)
    assert result.reachable[-1] > 96


@pytest.mark.parametrize("board", [APPLE, Board(bytes(170)), Board(bytes([9] * 170))])
def test_a_game_with_no_moves(board):
    result = review(Game.replay(board), seconds=0.05)
    assert_consistent(Game.replay(board), result)
    assert result.reachable[0] >= play_greedy(board).score


def test_playing_the_known_line_in_another_order_costs_nothing(monkeypatch):
    best_known = solve(APPLE, iterations=30_000)
    game = Game.replay(APPLE)
    for _ in range(20):
        playable = set(legal_moves(game.board))
        game = game.play(next(move for move in reversed(best_known.moves) if move in playable))
    monkeypatch.setattr(reviewing, "solve", without_searching)
    result = review(game, seconds=0.05, known=best_known.moves)
    assert set(result.reachable) == {best_known.score}


def test_a_line_found_late_counts_for_every_earlier_position(monkeypatch):
    best_known = solve(APPLE, iterations=30_000)
    game, rest = Game.replay(APPLE, best_known.moves[:10]), best_known.moves[10:]

    def lucky_at_the_end(board, *, seconds, known):
        known = rest if board == game.board else known
        return without_searching(board, seconds=seconds, known=known)

    monkeypatch.setattr(reviewing, "solve", lucky_at_the_end)
    assert set(review(game, seconds=0.05).reachable) == {best_known.score}


def test_the_known_line_counts_however_short_the_time():
    best_known = solve(APPLE, iterations=30_000)
    game = Game.replay(APPLE, play_greedy(APPLE).moves[:3])
    assert review(game, seconds=1e-9, known=best_known.moves).reachable[0] >= best_known.score


@pytest.mark.parametrize("seconds", [0, -1, math.nan, math.inf])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        review(Game.replay(APPLE), seconds=seconds)
