import math
import random
from itertools import pairwise

import pytest

from engine import Board, Game, generate, legal_moves, play_greedy
from engine.solver import review, reviewing, solve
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
    assert Game.replay(game.start, result.best_line).score == result.reachable[0]
    losses = [mistake.loss for mistake in result.mistakes]
    assert losses == sorted(losses, reverse=True)[:3]
    for mistake in result.mistakes:
        number = mistake.number
        assert mistake.loss == result.reachable[number - 1] - result.reachable[number] > 0
        assert mistake.played == game.moves[number - 1] != mistake.better
        assert mistake.better in legal_moves(
            Game.replay(game.start, game.moves[: number - 1]).board
        )


def test_small_games_agree_with_exhaustive_search():
    blamed = 0
    for seed in range(10):
        game = random_game(scattered(seed, 18, largest=7), seed)
        result = review(game, seconds=5)
        assert_consistent(game, result)
        positions = list(game.history())
        assert list(result.reachable) == [at.score + best_score(at.board) for at in positions]
        for mistake in result.mistakes:
            better = positions[mistake.number - 1].play(mistake.better)
            assert better.score + best_score(better.board) == result.reachable[mistake.number - 1]
            blamed += 1
    assert blamed >= 3


def test_a_greedy_game_has_three_mistakes():
    game = play_greedy(APPLE)
    result = review(game, seconds=1.5)
    assert_consistent(game, result)
    assert (result.reachable[-1], len(result.mistakes)) == (game.score, 3)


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
    monkeypatch.setattr(reviewing, "search", lambda known, *_: (known, False))
    result = review(game, seconds=0.05, known=best_known.moves)
    assert (set(result.reachable), result.mistakes) == ({best_known.score}, ())


def test_a_line_found_late_counts_for_every_earlier_position(monkeypatch):
    best_known = solve(APPLE, iterations=30_000)
    game, rest = Game.replay(APPLE, best_known.moves[:10]), best_known.moves[10:]

    def lucky_at_the_end(known, *_):
        return Game.replay(game.board, rest) if known.start == game.board else known, False

    monkeypatch.setattr(reviewing, "search", lucky_at_the_end)
    result = review(game, seconds=0.05)
    assert (set(result.reachable), result.best_line) == ({best_known.score}, best_known.moves)


def test_a_loss_is_not_shown_without_time_to_confirm_it(monkeypatch):
    best_known = solve(APPLE, iterations=30_000)
    monkeypatch.setattr(reviewing, "search", lambda known, *_: (known, False))
    result = review(play_greedy(APPLE), seconds=1e-9, known=best_known.moves)
    assert (result.reachable[0], result.reachable[-1], result.mistakes) == (
        best_known.score,
        96,
        (),
    )


@pytest.mark.parametrize("seconds", [0, -1, math.nan, math.inf])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        review(Game.replay(APPLE), seconds=seconds)
