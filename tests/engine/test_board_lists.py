"""A list of boards is read whole or refused. It never loses a board or gains one."""

import io
import json

import numpy as np
import pytest

from engine import generate
from engine.boardtext import read_boards
from engine.errors import UnreadableBoardError

BOARDS = [generate(seed) for seed in "abc"]
A, B, C = (board.line for board in BOARDS)
FAILURES = ["TimeoutError", "NaN", "12045078", '""', "#N/A", "skipped"]


@pytest.mark.parametrize("failure", FAILURES)
@pytest.mark.parametrize(
    "layout",
    [
        "{A}\n{}\n{C}",
        "Game 1\n{A}\nGame 2\n{}\nGame 3\n{C}",
        "id,board\n1,{A}\n2,{}\n3,{C}",
        "name\tboard\nann\t{A}\nbob\t{}\ncat\t{C}",
        '{{"board": "{A}"}}\n{}\n{{"board": "{C}"}}',
    ],
)
def test_a_failure_in_a_boards_place_is_refused(layout, failure):
    with pytest.raises(UnreadableBoardError, match=r"board 2|Line 3"):
        read_boards(layout.format(failure, A=A, C=C))


def as_numpy_prints_it(board):
    return str(np.array(list(board.line), int).reshape(10, 17))


@pytest.mark.parametrize("write", [str, as_numpy_prints_it])
@pytest.mark.parametrize(
    "layout", ["{}\n\n{}\n\n{}", "{}\n{}\n{}", "Game 1\n{}\nGame 2\n{}\nGame 3\n{}"]
)
def test_any_word_in_a_grids_place_is_refused(layout, write):
    first, second, third = map(write, BOARDS)
    assert read_boards(layout.format(first, second, third)) == BOARDS
    with pytest.raises(UnreadableBoardError, match="where board 2 should be"):
        read_boards(layout.format(first, "skipped", third))


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (f"TimeoutError\n{B}\n{C}", 1),
        (f"id,board\n1,\n2,{B}\n3,{C}", 1),
        (f"name,board\nann,#DIV/0!\nbob,{B}\ncat,{C}", 1),
        (f"name,board\nann,\nbob,{B}\ncat,{C}", 1),
        (f"board\n{A}\n12045078\n{C}", 2),
        (f"name,board\nann,{A}\nbob,\ncat,{C}", 2),
        (f"{BOARDS[0]}\n\nValueError: no board\n\n{BOARDS[2]}", 2),
        (f"{A}\n{B}\nNaN", 3),
    ],
)
def test_the_refusal_names_the_board(text, board):
    with pytest.raises(UnreadableBoardError, match=f"where board {board} should be"):
        read_boards(text)


@pytest.mark.parametrize(
    "text",
    [
        f"My boards\nMonday\n{A}\nTuesday\n{B}\nWednesday\n{C}\nThat is all",
        f"20261201\n{A}\n20261202\n{B}\n20261203\n{C}",
        f"{A}\nscore 90\n{B}\nscore 91\n{C}\nscore 92",
        f"{A}\n---\n{B}\n\n# the hard one\n{C}",
        f"seed,board,error\na,{A},\nb,{B},\nseed,board,error\nc,{C},",
    ],
)
def test_titles_still_pass(text):
    assert read_boards(text) == BOARDS


@pytest.mark.parametrize("cleared", [0, 4])
def test_a_board_and_its_mask_are_not_two_boards(cleared):
    board = np.array(list(A), dtype=int).reshape(10, 17)
    board[0, :cleared] = 0
    stack, saved = np.stack([board, board > 0]), io.BytesIO()
    np.save(saved, stack)
    for source in saved.getvalue(), json.dumps(stack.tolist()), repr(stack):
        with pytest.raises(UnreadableBoardError, match="Board 2 holds only 0 and 1"):
            read_boards(source)
