"""Finding the rows in a text, whether they stand on lines or in brackets."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.board import CELLS, COLUMNS, ROWS
from engine.boardtext.allowance import Allowance
from engine.boardtext.brackets import Group, Value, parse
from engine.boardtext.fields import (
    FEWEST_IN_A_ROW,
    WHOLE_BOARD,
    Divider,
    Piece,
    Row,
    cell_value,
    is_header,
    label_number,
    mostly_cells,
    refusal,
)
from engine.boardtext.lines import looks_like_cells, read_line
from engine.boardtext.records import Record, RecordLines, checked_pieces
from engine.boardtext.shapes import check_shapes
from engine.boardtext.titles import Titles
from engine.messages import Code

# A bracket that opens data, unlike those in "Board (hard)" and ":(". Or a spoiled record's line.
_OPENS_DATA = re.compile(
    r"""\{ | (?:\[|(?<!:)\() \s*+ (?:$|[\[({"'0-9.\#/]|np\.|array|None|null|nan|NaN)
      | (?<![^\n]) (?: (?:null|None|\[\]) $ | \[-[0-9] )""",
    re.VERBOSE,
)
_ROW_KEYS = ("index", "row", "id", "")
_ROW_NAME = re.compile(r"(?i:r|row|line)[ _]?[0-9]+")
_DEEPEST_QUOTING = 2
_LONGEST_ID = 20  # the digits of a 64-bit number


def scan(text: str, allowance: Allowance, line: int = 1, quoting: int = 0) -> Iterator[Piece]:
    """`quoting` counts the strings that this text lies inside, such as a list in a CSV field."""
    record_lines, titles = RecordLines(), Titles()
    start = 0
    while start <= len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        allowance.spend_on_line(line)
        record = None
        if quoting <= _DEEPEST_QUOTING and _OPENS_DATA.search(text, start, end):
            group, end = parse(text, start, line, allowance)
            record = Record(group, list(_contents(group, allowance, quoting)))
            check_shapes(group, record)
            yield from record_lines.check(record)
        if record and record.cells:
            pieces = record.pieces
            yield from map(_bracketed, pieces)
        else:
            pieces = list(_plain_lines(text[start:end], allowance, line, is_quoted=quoting > 0))
            yield from pieces
        if not quoting:
            titles.note(line, text[start:end], pieces)
            line += text.count("\n", start, end) + 1
        start = end + 1
    titles.check()


def _bracketed(piece: Piece) -> Piece:
    return piece._replace(is_bracketed=True) if isinstance(piece, Row) else piece


def _plain_lines(text: str, allowance: Allowance, line: int, *, is_quoted: bool) -> Iterator[Piece]:
    """One line, or several that brackets joined but that held no rows."""
    for offset, plain in enumerate(text.split("\n")):
        if offset == 0 or len(plain) >= WHOLE_BOARD:
            allowance.spend_on_text(line, plain)
            for piece in read_line(line if is_quoted else line + offset, plain):
                if isinstance(piece, Row) and len(piece.fields) >= COLUMNS:
                    allowance.earn(min(len(piece.fields), CELLS))
                yield piece


def _walk(group: Group, allowance: Allowance, quoting: int) -> Iterator[Piece]:
    fields = _fields(group)
    if fields is None:
        if group.opener == "{" and (table := _keyed_table(group)):
            pieces: Iterator[Piece] = iter(table)
        else:
            pieces = _contents(group, allowance, quoting)
        # An object or array(…) may wrap a single row, but a list holds whole boards.
        is_list = group.opener != "(" or sum(isinstance(item, Group) for item in group.items) > 1
        if is_list and all(item.key is None for item in group.items):
            yield from (Divider(group.line), *pieces, Divider(group.line))
        else:
            yield from pieces
    elif is_header(fields) or len(fields) < FEWEST_IN_A_ROW:
        if group.key is None and group.opener != "{":
            yield Divider(group.line)
    elif group.semicolons:
        ends = [0, *group.semicolons, len(fields)]
        yield from (Row(group.line, fields[a:b]) for a, b in pairwise(ends) if fields[a:b])
    elif mostly_cells(fields) and (group.key is None or len(fields) >= COLUMNS - 1):
        yield Row(group.line, fields)


def _contents(group: Group, allowance: Allowance, quoting: int) -> Iterator[Piece]:
    records, loose_cells = [], 0
    for item in group.items:
        pieces: list[Piece] = []
        if isinstance(item, Group):
            pieces += _walk(item, allowance, quoting)
        elif item.text == "...":
            pieces.append(Row(item.line, [item.text]))
        elif _holds_cells(item):
            pieces += scan(item.text, allowance, item.line, quoting + 1)
        elif item.key is None and item.text.isdigit():
            loose_cells += 1
        records.append(Record(item, pieces))
    if loose_cells >= COLUMNS - 1 and any(isinstance(item, Group) for item in group.items):
        raise refusal(group.line, Code.CELLS_OUTSIDE_BRACKETS)
    return checked_pieces(group, records)


def _holds_cells(value: Value) -> bool:
    if not looks_like_cells(value.text):
        return False
    # Under a key, a long number is more likely a seed, an id or a time than a row.
    cells = len(re.findall("[0-9.]", value.text))
    is_row_or_more = cells == COLUMNS or cells > _LONGEST_ID
    return value.key is None or cells >= WHOLE_BOARD or (value.is_quoted and is_row_or_more)


def _fields(group: Group) -> list[str] | None:
    """The values in a group of nothing but single values, in the order of their columns."""
    values = [item for item in _in_order(group) if isinstance(item, Value)]
    if len(values) < len(group.items) or any(map(_holds_cells, values)):
        return None
    fields = [value.text.strip() or "." for value in values]
    if group.opener == "{" and len(fields) > COLUMNS and values[0].key in _ROW_KEYS:
        return fields[1:] if len(fields) > WHOLE_BOARD else fields
    return fields


def _in_order(group: Group) -> Sequence[Group | Value]:
    """Undo the sorting of keys as text, which puts "10" before "2"."""
    if group.opener != "{":
        return group.items
    places = [-1 if item.key in _ROW_KEYS else label_number(item.key or "") for item in group.items]
    if None in places:
        return group.items
    pairs = sorted(zip(places, group.items, strict=True), key=lambda pair: pair[0] or 0)
    return [item for _, item in pairs]


def _keyed_table(group: Group) -> list[Piece]:
    """The rows of an object whose keys name its rows or, as pandas writes them, its columns."""
    items = [item for item in _in_order(group) if item.key not in _ROW_KEYS]
    if len(items) not in (ROWS, COLUMNS) or any(item.key is None for item in items):
        return []
    table = [_fields(item) if isinstance(item, Group) else list(item.text) for item in items]
    strips = [strip for strip in table if strip and FEWEST_IN_A_ROW <= len(strip) < WHOLE_BOARD]
    if len(strips) < len(items) or any(cell_value(strip[0]) is None for strip in strips):
        return []

    rows = [Row(item.line, strip) for item, strip in zip(items, strips, strict=True)]
    if isinstance(items[0], Group) and not _ROW_NAME.fullmatch(items[0].key or ""):
        if len(strips) != COLUMNS or any(len(strip) != ROWS for strip in strips):
            raise refusal(group.line, Code.AMBIGUOUS_KEYS, rows=ROWS)
        rows = [Row(group.line, row) for row in zip(*strips, strict=True)]
    return [Divider(group.line), *rows, Divider(group.line)]
