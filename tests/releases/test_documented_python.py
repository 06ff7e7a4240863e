"""Programs written from the manual of version 0.2.0. They are never edited to suit a change."""

from statistics import mean

import pytest

from engine import Game, Move, UnreadableBoardError, generate, legal_moves, play_greedy, play_many
from engine.analysis import Review, Solution
from engine.boardtext import read_boards
from engine.skill import Result, estimate
from engine.solver import review, solve
from engine.vision import ChecksumError, UnsureReadingError, read_screenshot
from testkit import screenshots


def test_playing_a_move():
    game = Game.replay(generate("apple")).play(Move(1, 2, 1, 3))
    assert (game.score, legal_moves(game.board)[0]) == (2, Move(r1=1, c1=7, r2=2, c2=7))


def test_a_strategy_of_your_own():
    boards = [generate(f"trial {number}") for number in range(1, 21)]
    games = play_many(boards, lambda _, moves: moves[0])
    assert mean(game.score for game in games) == 111.4


def test_estimating_skill():
    ann = estimate([Result("ann", "monday", 0, 110), Result("bob", "monday", 0, 90)])["ann"]
    assert ann.apples > 90
    assert ann.uncertainty > 0
    assert (ann.games, ann.provisional, len(ann.history)) == (1, True, 1)


def test_solving_and_reviewing():
    board = generate("apple")
    best = solve(board, seconds=0.05)
    report = review(play_greedy(board), seconds=0.1, known=best.moves)
    assert isinstance(best, Solution)
    assert isinstance(report, Review)
    assert play_greedy(board).score <= best.score <= best.upper_bound
    assert best.proved == (best.score == best.upper_bound)
    assert report.reachable[0] >= best.score


def test_reading_boards():
    board = generate("apple")
    assert read_boards(str(board)) == [board]
    assert read_screenshot(screenshots.saved(screenshots.draw(board))) == board
    with pytest.raises(UnreadableBoardError):
        read_screenshot(b"no picture")
    assert issubclass(ChecksumError, UnsureReadingError)
    assert issubclass(UnsureReadingError, UnreadableBoardError)
