import pickle

import pytest

from engine import (
    Board,
    Game,
    Move,
    NoApplesError,
    OffBoardError,
    UnreadableBoardError,
    WrongSumError,
)
from engine.boardtext import read_boards
from engine.errors import UnreadableMovesError
from engine.messages import Code, Message
from engine.vision import UnsureReadingError

BOARD = Board.from_line("45.".ljust(170, "9"))
PLACES = (Message.of(Code.PLACE, row=1, column=2), Message.of(Code.PLACE, row=3, column=4))


def assert_reads_and_pickles_whole(error, english):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), vars(copy), str(copy)) == (type(error), vars(error), english)


@pytest.mark.parametrize(
    ("move", "kind", "english"),
    [
        (Move(11, 1, 1, 1), OffBoardError, "Row 11 is off the board (1–10)"),
        (Move(1, 1, 1, 0), OffBoardError, "Column 0 is off the board (1–17)"),
        (Move(1, 3, 1, 3), NoApplesError, "Those apples are gone"),
        (Move(1, 1, 1, 1), WrongSumError, "That adds up to 4 (one apple)"),
        (Move(1, 1, 1, 2), WrongSumError, "That adds up to 9 (4 + 5)"),
        (Move(1, 1, 10, 17), WrongSumError, "That adds up to 1512 (169 apples)"),
    ],
)
def test_an_illegal_move_says_why(move, kind, english):
    with pytest.raises(kind) as refusal:
        Game.replay(BOARD, [move])
    assert_reads_and_pickles_whole(refusal.value, english)


def test_a_fact_is_not_read_as_a_template():
    error = UnreadableMovesError.of(Code.NOT_A_MOVE, line=2, found="{line}")
    assert_reads_and_pickles_whole(error, "Line 2: “{line}” is not a cell or a move")


def test_details_follow_what_is_wrong():
    error = UnsureReadingError(
        Message.of(Code.UNREAD_CELLS, count=2, cells=170),
        Message.of(Code.COVERED, places=PLACES),
        seen="1?3",
    )
    assert_reads_and_pickles_whole(
        error, "2 of the 170 cells cannot be read. Covered: row 1 column 2, row 3 column 4"
    )


def test_an_error_keeps_its_facts():
    with pytest.raises(UnreadableBoardError) as refusal:
        read_boards("Title\n" + "1234567891234567\n" * 10)
    assert refusal.value.messages == (Message.of(Code.ROW_LENGTH, line=2, count=16, cells=17),)
