"""Screens as terminal text, in colour where the terminal wants it."""

import os
import re
import sys
from datetime import UTC, datetime
from functools import partial

from bot.cli.terminal import text as terminal_text
from bot.i18n import formats
from bot.screens.screen import Button, Grid
from engine import COLUMNS, ROWS, Move
from engine.notation import column_letter

_BOLD, _DIM, _GREEN, _CYAN = "1", "2", "32", "36"
_APPLES = ("1;38;5;16;48;5;222", "1;38;5;16;48;5;210")
_PLAYED, _MARKED = "38;5;231;48;5;25", "1;38;5;16;48;5;120"

_MARKUP = re.compile(
    r"\\(?P<escaped>.)|\*\*(?P<bold>(?:\\.|[^\\])+?)\*\*|(?P<fence>```\n?)|`(?P<code>[^`]+)`"
    r"|<t:(?P<time>-?\d+):(?P<style>[fR])>|<#(?P<channel>\d+)>|[\u200b\u2068\u2069]"
)


class Printer:
    def __init__(self) -> None:
        self._colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def text(self, markup: str, now: datetime) -> str:
        return _MARKUP.sub(partial(self._translate, now), markup)

    def grid(self, grid: Grid) -> str:
        columns = range(1, COLUMNS + 1)
        numbers = self._paint(_CYAN, "   " + "".join(f"{column:2} " for column in columns))
        letters = self._paint(_CYAN, "   " + "".join(f" {column_letter(c)} " for c in columns))
        rows = [
            self._paint(_GREEN, f"{row:2} ")
            + "".join(self._cell(grid, row, column) for column in columns)
            + self._paint(_GREEN, f" {row}")
            for row in range(1, ROWS + 1)
        ]
        return "\n".join((numbers, letters, *rows, letters))

    def buttons(self, buttons: tuple[Button, ...]) -> str:
        return " ".join(self._paint(_BOLD, f"[{b.label}]") for b in buttons if b.enabled)

    def _cell(self, grid: Grid, row: int, column: int) -> str:
        digit = grid.board.cells[row - 1, column - 1]
        shown = f" {digit or '.'} "
        if _holds(grid.marked, row, column):
            return self._paint(_MARKED, f"[{digit or '.'}]")
        if _holds(grid.last_move, row, column):
            return self._paint(_PLAYED, shown)
        return self._paint(_APPLES[column % 2] if digit else _DIM, shown)

    def _translate(self, now: datetime, match: re.Match[str]) -> str:
        if match["bold"]:
            return self._paint(_BOLD, self.text(match["bold"], now))
        if match["code"]:
            return self._paint(_CYAN, match["code"])
        if match["time"]:
            moment = datetime.fromtimestamp(int(match["time"]), UTC)
            if match["style"] == "R":
                return formats.time_ahead(moment - now)
            return formats.date_and_time(moment.astimezone())
        return str(terminal_text.THIS_CHANNEL) if match["channel"] else match["escaped"] or ""

    def _paint(self, style: str, text: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour else text


def _holds(move: Move | None, row: int, column: int) -> bool:
    return move is not None and move.r1 <= row <= move.r2 and move.c1 <= column <= move.c2
