"""Mined puzzles, checked against the plainest search and against games that are really played."""

import json
import random
from functools import cache
from itertools import combinations_with_replacement, islice

import numpy as np
import pytest

from bot.cli.main import main
from engine import Board, Game, Move, simulation
from engine.coach.advice import Cause, apples_in
from engine.puzzles import mining, players, rating
from engine.puzzles.mistakes import mistake
from engine.puzzles.tree import TooManyPositionsError, Tree
from tests.engine import naive


@pytest.fixture(scope="module")
def mined():
    return list(islice(mining.mine("tests"), 8))


def plain_most(board):
    """Tries every rectangle in every position, with nothing from the engine."""
    grid = naive.grid_of(board)
    rows, columns = (sorted(set(each)) for each in zip(*grid, strict=True))
    boxes = {
        frozenset(naive.apples_in(grid, r1, c1, r2, c2))
        for r1, r2 in combinations_with_replacement(rows, 2)
        for c1, c2 in combinations_with_replacement(columns, 2)
    }

    @cache
    def most(left):
        moves = {box & left for box in boxes if sum(grid[cell] for cell in box & left) == 10}
        return max((len(move) + most(left - move) for move in moves), default=0)

    return most(frozenset(grid))


def test_a_target_is_the_most_and_its_line_reaches_it(mined):
    for puzzle in mined:
        end = Game.replay(puzzle.board, puzzle.line).board
        assert puzzle.target == plain_most(puzzle.board) == puzzle.board.apples - end.apples
        assert 3 <= len(puzzle.line) <= 10
        assert 0 < puzzle.solve_rate <= 0.35


def test_a_puzzle_is_trimmed_to_where_moves_reach(mined):
    for puzzle in mined:
        top, left, bottom, right = naive.bounding_box(naive.grid_of(puzzle.board))
        tree = Tree(puzzle.board)
        assert mining.bounds(tree.moves_from(puzzle.board)) == (top, left, bottom, right)
        assert bottom - top < 7
        assert right - left < 9
        assert len(tree.right_moves(puzzle.board)) < len(tree.after[puzzle.board])


def test_the_checking_players_exact_rate_is_what_its_games_give(mined):
    seeds = np.arange(400, dtype=np.uint64)
    for puzzle in mined[:3]:
        boards = [puzzle.board] * len(seeds)
        scores = simulation.final_scores(boards, simulation.greedy, seeds, notices_one_in=8)
        exact = players.SolveRates(Tree(puzzle.board), players.typical).of(puzzle.board)
        assert (scores == puzzle.target).mean() == pytest.approx(exact, abs=0.07)
        assert exact <= 0.35


def test_every_losing_move_costs_what_is_said_and_strands_something(mined):
    for puzzle in mined[:4]:
        board, tree = puzzle.board, Tree(puzzle.board)
        for move in tree.after[board].keys() - tree.right_moves(board).keys():
            found, spent = mistake(tree, board, move), apples_in(board, move)
            assert puzzle.target - found.cost == len(spent) + plain_most(tree.after[board][move])
            assert found.stranded
            assert not spent & set(found.stranded)


def test_a_mistake_is_given_the_coachs_reason():
    board = Board.from_line(
        "".join(row.ljust(17, ".") for row in ("9145", "..6.", "...5")).ljust(170, ".")
    )
    found = mistake(Tree(board), board, Move(1, 2, 1, 4))
    assert (found.cost, found.why.cause) == (3, Cause.PARTNER)
    assert (found.why.key.digit, found.why.stranded[0].digit) == (1, 9)


def test_an_open_position_is_not_searched():
    with pytest.raises(TooManyPositionsError):
        Tree(Board(bytes([5]) * 170), most_positions=50)


@pytest.mark.parametrize("strength", [900, 1300, 1700])
def test_a_rating_comes_to_serve_seven_in_ten(strength):
    dice, chances = random.Random(strength), []
    for _ in range(50):
        now = rating.FIRST_RATING
        for tried in range(30):
            level = rating.levels_for(now)[0]
            solved = dice.random() < rating.chance(strength, level)
            now = rating.after_attempt(now, tried, level, solved=solved)
        chances.append(rating.chance(strength, rating.levels_for(now)[0]))
    assert np.mean(chances) == pytest.approx(0.7, abs=0.07)


def test_the_command_prints_the_same_puzzles_for_a_seed(capsys):
    printed = []
    for options in (["--json"], ["--json"], []):
        assert main(["puzzles", "--count", "2", "--seed", "사과", *options]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    first, second = map(json.loads, printed[0].splitlines())
    assert list(first) == ["board", "target", "line", "solve_rate"]
    Game.replay(Board.from_line(first["board"]), [Move(*move) for move in first["line"]])
    assert f"Puzzle 2: clear {second['target']}." in printed[2]


@pytest.mark.parametrize("count", ["0", "-1", "many"])
def test_the_command_says_what_a_count_is(capsys, count):
    with pytest.raises(SystemExit):
        main(["puzzles", "--count", count])
    assert "a whole number from 1 up" in capsys.readouterr().err
