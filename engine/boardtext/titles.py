"""Telling the titles among boards from what a failed record leaves in a board's place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.board import CELLS
from engine.boardtext.fields import WHOLE_BOARD, Piece, Row, refusal
from engine.boardtext.lines import is_comment
from engine.messages import Code

_SEPARATOR = re.compile(r"[,;\t]")
# Perhaps after the record's number: an error, a missing value or an empty field.
_FAILURE = re.compile(
    r"""(?: [0-9]++ [,;:\t\ ]++ )? ["']?
        (?: \w+(?:Error|Exception)\b.* | Traceback\ .* | (?i:error:.*) | \#[A-Z/0]{3,8}[!?]?
          | (?i:error|failed|timed?\ ?out|nan|<?na>?|n/a|none|null|false|inf|infinity)
            ["']? [,;\t]* )
      | "" | [0-9]++ [,;\t] (?:"")?""",
    re.VERBOSE,
)
_MOST_QUOTED = 20


class _Title(NamedTuple):
    line: int
    text: str
    board: int  # the number of the board that it could stand for


@dataclass
class Titles:
    """Is shown each line of a file, and then says whether any title is out of place."""

    # The titles above each board, and then those below the last.
    _gaps: list[list[_Title]] = field(default_factory=lambda: [[]])
    _boards: int = 0
    _cells: int = 0  # of the board that is being read
    _is_a_board_to_a_line: bool = True
    # The latest board's line, which shows whether the file is a table.
    _record: str = ""

    def note(self, line: int, text: str, pieces: Sequence[Piece]) -> None:
        rows = (piece for piece in pieces if isinstance(piece, Row) and any(piece.fields))
        cells = sum(len(row.fields) for row in rows)
        text = text.strip(" ")
        if cells:
            self._is_a_board_to_a_line &= cells >= WHOLE_BOARD and "\n" not in text
            self._record = "" if text.startswith(("[", "{")) else text
            self._cells += cells
            if self._cells >= CELLS:
                self._boards += self._cells // CELLS
                self._gaps.append([])
                self._cells = 0
        elif _FAILURE.fullmatch(text) or (any(map(str.isalnum, text)) and not is_comment(text)):
            self._gaps[-1].append(_Title(line, text, self._boards + 1))

    def check(self) -> None:
        if len(self._gaps) > 2 and (title := min(self._out_of_place(), default=None)):
            found = repr(title.text[:_MOST_QUOTED])
            raise refusal(title.line, Code.NOT_A_TITLE, found=found, board=title.board)

    def _out_of_place(self) -> Iterator[_Title]:
        above, *between, below = self._gaps
        # What stands further from the boards is a preface or the rest of a log.
        near = [*above[-1:], *(title for gap in between for title in gap), *below[:1]]
        yield from (title for title in near if _FAILURE.fullmatch(title.text))
        model = _SEPARATOR.split(self._record)
        if self._is_a_board_to_a_line and 1 < len(model) < WHOLE_BOARD:
            # In a table, any line but its header is a record.
            yield from (title for title in above[-1:] if _lacks_its_board(title.text, model))
            headers = {title.text for title in above}
            between = [[title for title in gap if title.text not in headers] for gap in between]
            others = (title for gap in (*between, below) for title in gap)
            yield from (each for each in others if len(_SEPARATOR.split(each.text)) == len(model))
        gaps = above, *between, below
        for is_number in (False, True):
            yield from _beyond_the_pattern(
                [[each for each in gap if each.text.isdigit() == is_number] for gap in gaps]
            )


def _beyond_the_pattern(gaps: list[list[_Title]]) -> Iterator[_Title]:
    """Every board of a list has as many titles as the next, above it or below it."""
    above, *between, below = gaps
    usual = min(len(above) + len(below), *map(len, between))
    return (gap[usual] for gap in between if len(gap) > usual)


def _lacks_its_board(text: str, model: list[str]) -> bool:
    fields, column = _SEPARATOR.split(text), model.index(max(model, key=len))
    if len(fields) != len(model):
        return False
    return not fields[column].strip() or bool(_FAILURE.fullmatch(fields[column].strip()))
