"""Boards as text: 10 lines of 17 cells, or one line of 170, with `.` for a cleared cell."""

from engine.board import CELLS, COLUMNS, ROWS, Board
from engine.errors import UnreadableBoardError


def read_boards(source: str | bytes) -> list[Board]:
    """Every board in the text (at least one), or an `UnreadableBoardError` naming the line."""
    try:
        text = source.decode("utf-8-sig") if isinstance(source, bytes) else source
    except UnicodeDecodeError:
        raise UnreadableBoardError("This is not UTF-8 text") from None

    boards: list[Board] = []
    pending = ""
    for number, line in enumerate(text.splitlines(), 1):
        cells = "".join(line.split())
        if stray := next((cell for cell in cells if cell not in ".123456789"), None):
            raise UnreadableBoardError(f"Line {number}: a cell is 1–9 or '.', not {stray!r}")
        if len(cells) not in (0, COLUMNS) and (pending or len(cells) != CELLS):
            raise UnreadableBoardError(
                f"Line {number} has {len(cells)} cells; a row has {COLUMNS} and a board {CELLS}"
            )
        pending += cells
        if len(pending) == CELLS:
            boards.append(Board.from_line(pending))
            pending = ""
    if pending:
        raise UnreadableBoardError(f"The last board has {len(pending) // COLUMNS} of {ROWS} rows")
    if not boards:
        raise UnreadableBoardError("There is no board here")
    return boards
