import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import (
    Board,
    Game,
    IllegalMoveError,
    Move,
    UnreadableBoardError,
    generate,
    legal_moves,
    play_greedy,
)
from tests.engine import naive


@given(naive.boards())
def test_legal_moves_match_brute_force(board):
    expected = naive.all_moves(naive.grid_of(board))
    assert legal_moves(board) == expected
    assert Game.replay(board).is_over == (not expected)


@given(naive.boards(), st.randoms(use_true_random=True))
def test_any_rectangle_is_judged_as_brute_force_judges_it(board, rng):
    grid = naive.grid_of(board)
    for _ in range(200):
        r1, c1 = rng.randint(1, 10), rng.randint(1, 17)
        r2 = min(10, max(1, r1 + rng.randint(-2, 2)))
        c2 = min(17, max(1, c1 + rng.randint(-3, 3)))
        inside = naive.apples_in(grid, r1, c1, r2, c2)
        if sum(grid[cell] for cell in inside) == 10:
            game = Game.replay(board, [Move(r1, c1, r2, c2)])
            assert game.moves == (naive.bounding_box(inside),)
            assert game.score == len(inside)
            assert naive.grid_of(game.board).keys() == grid.keys() - set(inside)
        else:
            with pytest.raises(IllegalMoveError):
                Game.replay(board, [Move(r1, c1, r2, c2)])


@settings(max_examples=10)
@given(naive.boards())
def test_greedy_matches_brute_force(board):
    assert list(play_greedy(board).moves) == naive.greedy_line(naive.grid_of(board))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((1, 4, 1, 5), "That adds up to 16 (8 + 8)"),
        ((1, 1, 1, 3), "That adds up to 9 (one apple)"),
        ((1, 1, 10, 17), "That adds up to 890 (168 apples)"),
        ((1, 3, 1, 2), "Those apples are gone"),
        ((1, 17, 1, 18), "Column 18 is off the board (1–17)"),
        ((1, 0, 1, 1), "Column 0 is off the board (1–17)"),
        ((11, 1, 1, 1), "Row 11 is off the board (1–10)"),
        ((1, 1, -1, 1), "Row -1 is off the board (1–10)"),
    ],
)
def test_a_refusal_says_why(move, reason):
    game = Game.replay(generate("apple"), [Move(1, 2, 1, 3)])
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(Move(*move))
    assert str(refusal.value) == reason


@pytest.mark.parametrize(("digit", "score"), [("9", 0), ("1", 170)])
def test_boards_of_one_digit(digit, score):
    assert play_greedy(Board.from_line(digit * 170)).score == score


def test_history_ends_at_the_game_itself():
    game = play_greedy(generate("apple"))
    history = list(game.history())
    assert [len(step.moves) for step in history] == list(range(45))
    assert history[-1] == game


@given(naive.boards())
def test_a_board_survives_text_and_arrays(board):
    assert Board.from_line(board.line) == Board.from_cells(board.cells) == board
    assert not board.cells.flags.writeable


@pytest.mark.parametrize(
    "cells", [[[1] * 10] * 17, [[10] * 17] * 10, [[-1] * 17] * 10, [[1.5] * 17] * 10]
)
def test_other_grids_are_not_boards(cells):
    with pytest.raises(UnreadableBoardError):
        Board.from_cells(cells)
