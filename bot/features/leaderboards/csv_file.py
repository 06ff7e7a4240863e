"""Leaderboards as CSV files."""

import csv
import io
from collections.abc import Iterable, Sequence

from bot.features.leaderboards.model import Row
from bot.i18n import Markup, ngettext


def exported(rows: int) -> Markup:
    return ngettext(
        "The whole leaderboard: {count} player.", "The whole leaderboard: {count} players.", rows
    )


def as_csv(rows: Sequence[Row], *, with_totals: bool) -> bytes:
    extra = ("days", "wins") if with_totals else ("finished",)
    lines = []
    for rank, score in rows:
        values = (score.days, score.wins) if with_totals else (int(score.finished),)
        lines.append((rank, score.user_id, score.name, score.apples, *values))
    return of_players(("apples", *extra), lines)


def of_players(columns: Iterable[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Each row has a rank, a user id and a name, and then a value for each of the `columns`."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("rank", "user_id", "name", *columns))
    for rank, user_id, name, *values in rows:
        writer.writerow((rank, _cell(str(user_id)), _cell(str(name)), *values))
    # The byte order mark is how Excel knows UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _cell(text: str) -> str:
    """A spreadsheet would run `=1+1`, round a long id, and turn `1/2` into a date."""
    return text if text[:1].isalpha() else f"'{text}"
