"""What each of the engine's errors says: a code, and the facts that fill in its template.

The templates are English, and are also the message ids of the catalogues, so a front end can
say the same sentence in another language. The engine itself translates nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, unique
from typing import NamedTuple, Self


class Template(NamedTuple):
    """A sentence with named parts."""

    singular: str
    plural: str | None = None


# The names by which gettext's tools find messages that are translated later.
N_ = Nn_ = Template


@unique
class Code(Enum):
    # Moves that the rules refuse.
    ROW_OFF_BOARD = N_("Row {value} is off the board (1–{last}).")
    COLUMN_OFF_BOARD = N_("Column {value} is off the board (1–{last}).")
    NO_APPLES = N_("Those apples are gone.")
    WRONG_SUM = N_("That adds up to {total} ({working}).")
    WRONG_SUM_OF_APPLES = Nn_(
        "That adds up to {total} (one apple).", "That adds up to {total} ({count} apples)."
    )

    # Typed moves.
    MOVES_TOO_LONG = N_("That is over the limit of {limit} characters.")
    NO_MOVE = N_("There is no move here.")
    NOT_A_MOVE = N_("Line {line}: “{found}” is not a cell or a move.")
    MISSING_CORNER = N_("Line {line}: “{found}” is not a whole move, which has two corners.")
    MISSING_NUMBER = N_("Line {line}: “{found}” is not a whole move, which has four numbers.")

    # Making a `Board`.
    WRONG_CELL_COUNT = N_("A board has {cells} cells, not {found}.")
    WRONG_SHAPE = N_("A board is {rows} rows of {columns}, not {found}.")
    CELL_TOO_LARGE = N_("A cell holds 0 to 9, not {found}.")
    CELLS_NOT_DIGITS = N_("Each cell holds a whole number from 0 to 9.")
    UNKNOWN_SYMBOL = N_("A cell is 1–9 or '.', not {found}.")

    # Board files, as a whole.
    EMPTY = N_("There is no board here: it is empty.")
    NO_ROWS = N_(
        "There is no board here: no line is a row of digits. A board is {rows} rows of {columns}."
    )
    NOT_TEXT = N_("This is not text.")
    WORKBOOK = N_("This is a workbook or an archive; save the board as CSV.")
    PICTURE = N_("This is a picture, not text.")
    PDF = N_("This is a PDF; copy the board into a text file.")
    OTHER_FORMAT = N_("This is a {format} file; save the boards as CSV or JSON.")
    PICKLE = N_(
        "This is a pickle, which is never loaded because it can run code; "
        "save the boards as CSV or JSON."
    )
    TOO_MUCH_ELSE = N_(
        "Line {line}: too much of the file up to here is not boards; save the boards by themselves."
    )
    DAMAGED_NPY = N_("This .npy file is damaged, or does not hold an array of numbers.")

    # Arrays and lists of boards.
    ARRAY_SHAPE = N_(
        "This array has the shape {shape}; one board is (10, 17), and a stack is (n, 10, 17)."
    )
    LIST_SHAPE = N_(
        "Line {line}: these lists have the shape {shape}; one board is (10, 17), "
        "and a stack is (n, 10, 17)."
    )
    TRANSPOSED_ARRAY = N_(
        "This array has {columns} rows of {rows}; a board is {rows} rows of {columns}, "
        "and it could have been turned either way."
    )
    NOT_A_CELL_IN_ARRAY = N_(
        "Board {board}, row {row}, column {column} is {found}; a cell is 1–9, or 0 if cleared."
    )
    NOT_A_CELL_IN_LIST = N_(
        "Line {line}: board {board}, row {row}, column {column} is {found}; "
        "a cell is 1–9, or 0 if cleared."
    )
    MISSING_BOARD = N_("Line {line}: board {board} is missing, or is not a grid of single digits.")
    NOT_A_TITLE = N_(
        "Line {line}: {found} stands where board {board} should be; mend or remove it, "
        "or start it with # if it is a title."
    )
    MASK_IN_STACK = N_(
        "Board {board} holds only 0 and 1, so it could be a mask; save the boards by themselves."
    )
    MASK = N_(
        "Line {line}: {key} holds only 0 and 1, so it could be a mask or a board; "
        "save the boards by themselves."
    )
    IN_BOARD = N_("That is in board {board}.")

    # Brackets in a board file.
    NESTED_TOO_DEEPLY = N_("Line {line}: the brackets are nested too deeply.")
    WRONG_BRACKET = N_("Line {line}: {closer} does not close the {opener} of line {opened}.")
    UNCLOSED_BRACKET = N_("Line {line}: the {opener} is never closed; is the end missing?")
    CELLS_OUTSIDE_BRACKETS = N_("Line {line}: some cells are inside brackets and some are not.")
    AMBIGUOUS_KEYS = N_(
        "Line {line}: these keys could name rows or columns; write a list of {rows} rows "
        "(in pandas, orient='values')."
    )

    # One row of a board file.
    SHUFFLED_HEADER = N_(
        "Line {line}: this header has the columns out of order; put them left to right."
    )
    ROUNDED_DIGITS = N_("Line {line}: a spreadsheet has rounded the digits; save one digit a cell.")
    ROWS_ON_ONE_LINE = Nn_(
        "Line {line}: there is {count} row on this line; a board has {rows}.",
        "Line {line}: there are {count} rows on this line; a board has {rows}.",
    )
    HIDDEN_CELLS = N_(
        "Line {line}: '...' hides some cells; print the whole board, or save it as CSV."
    )
    NOT_A_CELL = N_("Line {line}: cell {place} is {found}; a cell is 1–9, or 0 or '.' if cleared.")
    SHORT_ROW = N_("Line {line}: this row has fewer fields than the others; is a cell missing?")
    ROW_LENGTH = Nn_(
        "Line {line}: there is {count} cell; a row has {cells}.",
        "Line {line}: there are {count} cells; a row has {cells}.",
    )
    NUMBERED_ROW_LENGTH = Nn_(
        "Line {line}: there is {count} cell after the row number; a row has {cells}.",
        "Line {line}: there are {count} cells after the row number; a row has {cells}.",
    )
    ROW_ONE_OVER = N_(
        "Line {line}: there are {count} cells; a row has {cells} "
        "(if the first is a label, labels must count up by one)."
    )
    BOARD_LENGTH = N_("Line {line}: there are {count} cells; a board has {cells}.")
    NUMBERED_BOARD_LENGTH = N_(
        "Line {line}: there are {count} cells after the row number; a board has {cells}."
    )
    BOARD_ONE_OVER = N_(
        "Line {line}: there are {count} cells; a board has {cells} "
        "(if the first is a label, labels must count up by one)."
    )

    # The rows of a board file together.
    ROW_COUNT = Nn_(
        "Line {line}: there is only 1 row; a board has {rows} rows of {columns}.",
        "Line {line}: there are {count} rows; a board has {rows} rows of {columns}.",
    )
    ROW_COUNT_TO_LINE = Nn_(
        "Line {line}: there is {count} row from here to line {last}; "
        "a board has {rows} rows of {columns}.",
        "Line {line}: there are {count} rows from here to line {last}; "
        "a board has {rows} rows of {columns}.",
    )
    WRONG_SIZE = N_(
        "Line {line}: there are {found_rows} rows of {found_columns}; "
        "a board has {rows} rows of {columns}."
    )
    TRANSPOSED = N_(
        "Line {line}: this is {columns} rows of {rows}; a board is {rows} rows of {columns}, "
        "and it could have been turned either way."
    )
    BLANK_LINE_IN_BOARD = N_(
        "Line {line}: the blank line above comes after {count} of a board's {rows} rows, "
        "so it is unclear where each board starts."
    )
    AMBIGUOUS_ROW = N_(
        "Line {line}: this could be a blank line or a cleared row; write 0 in cleared cells."
    )
    AMBIGUOUS_MARGIN = N_(
        "Line {line}: the empty columns could be a margin or cleared; write 0 in cleared cells."
    )
    AMBIGUOUS_COLUMN = N_(
        "Line {line}: column {column} is empty in every row, so it could be cleared or missing; "
        "write 0 in cleared cells."
    )
    ROUNDED_ROWS = N_(
        "Line {line}: every row ends in 00, as when a spreadsheet rounds long numbers; "
        "if those cells are cleared, write '.' in them."
    )

    # Image files.
    TOO_MANY_BYTES = N_("This file is larger than the limit of {megabytes} MB.")
    TOO_MANY_PIXELS = N_("This image is larger than the limit of {megapixels} megapixels.")
    TOO_MANY_PIXELS_FOR_FORMAT = N_(
        "This image is larger than its format's limit of {megapixels} megapixels. "
        "Crop it, or save it as a plain PNG."
    )
    SIDE_TOO_LONG = N_("A side of this image is longer than the limit of {pixels} pixels.")
    NOT_AN_IMAGE = N_("This is not a PNG, JPEG, WebP, GIF or BMP image.")
    DAMAGED_IMAGE = N_("This image is damaged or incomplete.")

    # Finding the board in a screenshot.
    NO_BOARD_IN_VIEW = N_("No board found.")
    SEVERAL_BOARDS_IN_VIEW = N_("More than one board is in view. Crop the picture to one.")
    WRONG_GRID = N_(
        "The apples span {found_rows} rows and {found_columns} columns, not {rows} and {columns}."
    )
    BOARD_TOO_SMALL = N_("The board is too small to read, at {pixels} pixels a cell. Zoom in.")
    DARK_DIGITS = N_("These digits are dark.")
    ONLY_THE_ORIGINAL = N_(
        "Only the original game's board, with white digits on red apples, can be read."
    )
    SHOW_THE_FRAME = N_("If an edge is cut off, covered or cleared, show the whole green frame.")

    # Reading a screenshot's cells.
    WRONG_CHECKSUM = N_(
        "The digits add up to {total}, but the original game's always make a multiple of "
        "{target}. An apple may be hidden, misread or still falling."
    )
    UNREAD_CELLS = N_("{count} of the {cells} cells cannot be read.")
    CUT_OFF = N_("Cut off: {places}.")
    CUT_OFF_AND_MORE = N_("Cut off: {places} and {count} more.")
    COVERED = N_("Covered: {places}.")
    COVERED_AND_MORE = N_("Covered: {places} and {count} more.")
    UNCLEAR = N_("Digit unclear: {places}.")
    UNCLEAR_AND_MORE = N_("Digit unclear: {places} and {count} more.")
    PLACE = N_("row {row} column {column}")


Fact = int | str | tuple["Message", ...]


@dataclass(frozen=True, slots=True)
class Message:
    """One sentence of an error. A fact that is a tuple of messages is written as a list."""

    code: Code
    facts: Mapping[str, Fact]

    @classmethod
    def of(cls, code: Code, **facts: Fact) -> Self:
        return cls(code, facts)

    @property
    def count(self) -> int:
        """The number that chooses between a template's singular and its plural."""
        count = self.facts.get("count")
        return count if isinstance(count, int) else 1

    def __str__(self) -> str:
        singular, plural = self.code.value
        parts = {
            name: ", ".join(map(str, fact)) if isinstance(fact, tuple) else fact
            for name, fact in self.facts.items()
        }
        return (plural if plural and self.count != 1 else singular).format_map(parts)
