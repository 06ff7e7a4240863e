"""Telling a row from a title, and splitting it into fields, a line at a time."""

import re
from collections.abc import Iterator

from engine.board import CELLS, COLUMNS, ROWS
from engine.boardtext.fields import (
    FEWEST_IN_A_ROW,
    WHOLE_BOARD,
    Blank,
    Divider,
    Piece,
    Row,
    cell_value,
    counts_up,
    is_header,
    is_shuffled_header,
    mostly_cells,
    refusal,
)
from engine.messages import Code

_SEPARATORS = "\t;|,"
_QUOTES = " \t\"'"
_COMMENT = re.compile(r"""[ \t"']*+(?://|#(?![A-Z/0]{3,8}[!?]?[,;\t]))""")  # but not #REF!
_WORD = re.compile(r"[^\s,;|\"']+")
_WHOLE_ROW = re.compile(r"[0-9.]{17}")
_BOARD_FIELD = re.compile(r'(?<=[,;\t"])(?:[0-9.]{17} ){9}[0-9.]{17}(?![^,;\t"])')
_ROW_NUMBER = re.compile(r" *+(?:(?i:row|line) ?)?(\w{1,9}+)(?:[:)] *+| ++\||\.? ++(?=[0-9.]))")
_DATE_OR_TIME = re.compile(
    r"(?<![0-9.])(?:\d{4}([-/.]) ?\d\d?\1 ?\d\d?|\d\d?([-/.])\d\d?\2\d{4}"
    r"|\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?![0-9]|\.[0-9.])"
)
_LETTER = re.compile(r"[^\W\d_xX]")
# A row with some other mark for its cleared cells.
_MARKED_ROW = re.compile(r"\s*+(?:[0-9xX_*?#-][\s,;]*+){17}")
_ROUNDED = re.compile(r"[0-9][.,][0-9]++[eE]\+?1[0-9]{1,2}")
# What may stand between the rows of a board on one line. Discord leaves spaces.
_ROW_BREAKS = [
    re.compile(pattern)
    for pattern in (";", r"\|", "/", r"\\n", ",", "\t", "  +", r"(?<![,; ]) +", " +")
]


def read_line(number: int, line: str) -> Iterator[Piece]:
    before, mark, remark = line.partition(" #")
    if mark and before.strip() and not looks_like_cells(remark):
        line = before
    if is_comment(line):
        yield Divider(number)
    elif not line.strip() and line.count("\t") < COLUMNS - 1:
        yield Blank(number)
    elif board := _board_among_fields(line):
        yield from (Divider(number), Row(number, board), Divider(number))
    elif len(line) >= CELLS - 1 and (parts := _unfold(line)):
        yield Divider(number)
        yield from (_classify(number, part) for part in parts)
        yield Divider(number)
    else:
        yield _classify(number, line)


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def looks_like_cells(text: str) -> bool:
    """Whether the text was meant as cells, so must be read or refused and never passed over."""
    if len(text) < FEWEST_IN_A_ROW or cell_value(text.strip()) is not None:
        return False
    undated = _DATE_OR_TIME.sub("", text)
    digits = sum(map(undated.count, "0123456789"))
    cells = digits + undated.count(".")
    if digits >= WHOLE_BOARD or (cells >= WHOLE_BOARD and digits):
        return True
    if digits and _MARKED_ROW.fullmatch(undated):
        return True
    is_dotted_rule = not digits and cells not in (COLUMNS, CELLS)
    letters = _LETTER.subn("", undated)[1]
    return cells >= max(FEWEST_IN_A_ROW, 3 * letters) and not is_dotted_rule


def _board_among_fields(line: str) -> list[str]:
    """The cells of a table's row that has a whole board, row by row, in one of its fields."""
    found = _BOARD_FIELD.search(line)
    if not found:
        return []
    others = re.split("[,;\t]", line[: found.start()] + line[found.end() :])
    if len(others) >= WHOLE_BOARD or any(map(looks_like_cells, others)):
        return []
    return list(found[0].replace(" ", ""))


def _classify(number: int, line: str) -> Piece:
    fields = _split(line)
    if is_header(fields):
        return Divider(number)
    if len(fields) < WHOLE_BOARD and is_shuffled_header(fields):
        raise refusal(number, Code.SHUFFLED_HEADER)
    if len(fields) >= COLUMNS - 1 and mostly_cells(fields):
        return Row(number, fields) if any(fields) or len(fields) >= COLUMNS else Blank(number)

    written = [field for field in fields if field]
    if not written:
        return Blank(number)
    if any(_ROUNDED.fullmatch(field) for field in written):
        raise refusal(number, Code.ROUNDED_DIGITS)
    if len(written) > 1 and all(map(_WHOLE_ROW.fullmatch, written)):
        raise refusal(number, Code.ROWS_ON_ONE_LINE, count=len(written), rows=ROWS)
    if _is_names(written) or not (looks_like_cells(line) or _is_stub(written)):
        return Divider(number)
    fields = _spread(written)
    return Divider(number) if is_header(fields) else Row(number, fields)


def _is_names(fields: list[str]) -> bool:
    """A header such as r1c1, r1c2, … is full of digits, but holds no cell."""
    return len(fields) >= COLUMNS and all(field[0].isalpha() for field in fields)


def _is_stub(fields: list[str]) -> bool:
    """What is left of a line that was cut short, unlike a board's number or a date."""
    return (
        all(map(str.isdigit, fields)) and len(digits := "".join(fields)) > 4 and "0" not in digits
    )


def _split(line: str) -> list[str]:
    line = line.strip(" ")
    if line.startswith("|") and line.endswith("|"):
        line = line[1:-1]
    # Commas come last: "3,0;1,0" is two cells.
    separator = next((mark for mark in _SEPARATORS if line.count(mark) >= COLUMNS - 2), None)
    label = _ROW_NUMBER.match(line)
    if separator is None:
        words = _WORD.findall(line[label.end() :] if label else line)
        return [label[1], *words] if label else words
    if label and not line[label.end(1) :].lstrip(" ").startswith(separator):
        return [label[1], *_separated(line[label.end() :], separator)]
    if line.count('"') == 2 and line[0] == line[-1] == '"':
        line = line[1:-1]
    return _separated(line, separator)


def _separated(line: str, separator: str) -> list[str]:
    return [field.strip(_QUOTES) for field in line.split(separator)]


def _spread(fields: list[str]) -> list[str]:
    """Give each digit of "99188776476434241" a field, leaving any labels as they are."""
    longest = max(fields, key=len)
    if len(longest) == CELLS and sum(len(field) >= WHOLE_BOARD for field in fields) == 1:
        return list(longest)  # among a name, a date or a score
    if len(longest) < FEWEST_IN_A_ROW or len(fields) > 3:
        return fields
    place = fields.index(longest)
    return [*fields[:place], *longest, *fields[place + 1 :]]


def _unfold(line: str) -> list[str]:
    """The rows of a board that was written on one line, if anything shows where they end."""
    for row_break in _ROW_BREAKS:
        parts = [part for part in row_break.split(line) if part.strip()]
        places = [place for place, part in enumerate(parts) if _is_row_or_board(part)]
        if len(places) < ROWS - 1 and sum(len(parts[place]) == CELLS for place in places) < 2:
            continue
        first, last = places[0], places[-1]
        if len(places) == ROWS and first and counts_up(parts[first - 1 : last : 2]):
            return parts[first : last + 1 : 2] + parts[last + 1 :]
        # A comma splits rows of "3,1,4 1,5,9" too, but leaves cells between the long parts.
        if not any(cell_value(part.strip()) is not None for part in parts[first:last]):
            return parts
    return []


def _is_row_or_board(part: str) -> bool:
    return len(part) >= FEWEST_IN_A_ROW and (
        part.count(",") >= FEWEST_IN_A_ROW or looks_like_cells(part)
    )
