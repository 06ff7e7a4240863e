"""Boards as people save them. docs/board-files.md lists the forms.

`decoding` turns bytes into text, `scanning` finds the rows in it (with `brackets` for JSON and
the like), and `assembly` stacks the rows into boards. `records`, `titles`, `shapes` and `layers`
see that a list loses and gains no board, and `arrays` reads numpy's own files. What could be read
two ways is refused.
"""

from engine.board import COLUMNS, ROWS, Board
from engine.boardtext.allowance import Allowance
from engine.boardtext.arrays import NPY_MARK, read_npy
from engine.boardtext.assembly import assemble
from engine.boardtext.decoding import plain_text
from engine.boardtext.layers import check_for_masks
from engine.boardtext.scanning import scan
from engine.errors import UnreadableBoardError
from engine.messages import Code

__all__ = ["read_boards"]


def read_boards(source: str | bytes) -> list[Board]:
    """Every board in the text (at least one), or an `UnreadableBoardError` naming the place."""
    if isinstance(source, bytes) and source.startswith(NPY_MARK):
        boards = read_npy(source)
        check_for_masks(boards, is_array=True)
        return boards
    text = plain_text(source)
    if not text.strip():
        raise UnreadableBoardError.of(Code.EMPTY)
    boards = list(assemble(scan(text.rstrip("\n"), Allowance(text))))
    if not boards:
        raise UnreadableBoardError.of(Code.NO_ROWS, rows=ROWS, columns=COLUMNS)
    check_for_masks(boards, is_array=text.rstrip().endswith(("]", ")")))
    return boards
