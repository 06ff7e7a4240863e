"""Rankings lined up in a terminal's columns, of which Korean and Japanese letters fill two."""

import re
from collections.abc import Sequence
from itertools import groupby, zip_longest

from wcwidth import ljust, rjust, strip_sequences, width

_RANKED = re.compile(r"#[\d?]+ ")
_SEPARATOR = " · "


def line_up_rankings(text: str) -> str:
    """Put each run of rows such as `#1 117 Ann · 5 days` into columns."""
    lines: list[str] = []
    for is_ranking, run in groupby(text.split("\n"), _is_ranked):
        rows = list(run)
        lines += _in_columns(rows) if is_ranking else rows
    return "\n".join(lines)


def _is_ranked(line: str) -> bool:
    return bool(_RANKED.match(strip_sequences(line)))


def _in_columns(lines: Sequence[str]) -> list[str]:
    rows = [_cells(line) for line in lines]
    widths = [max(map(width, column)) for column in zip_longest(*rows, fillvalue="")]
    return [
        f"{ljust(rank, widths[0])} {rjust(score, widths[1])} "
        f"{_SEPARATOR.join(map(ljust, facts, widths[2:]))}".rstrip()
        for rank, score, *facts in rows
    ]


def _cells(line: str) -> list[str]:
    """The rank, the score, and then each fact."""
    rank, score, facts = [*line.split(" ", 2), ""][:3]
    return [rank, score, *facts.split(_SEPARATOR)]
