"""Leaderboards as CSV files."""

import csv
import io
from collections.abc import Sequence

from bot.features.leaderboards.rules import Row
from bot.i18n import Markup, ngettext


def exported(rows: int) -> Markup:
    return ngettext(
        "The whole leaderboard: {count} player.", "The whole leaderboard: {count} players.", rows
    )


def as_csv(rows: Sequence[Row], *, with_totals: bool) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    extra = ("days", "wins") if with_totals else ("finished",)
    writer.writerow(("rank", "user_id", "name", "apples", *extra))
    for rank, score in rows:
        values = (score.days, score.wins) if with_totals else (int(score.finished),)
        writer.writerow((rank, cell(str(score.user_id)), cell(score.name), score.apples, *values))
    # The byte order mark is how Excel knows UTF-8.
    return text.getvalue().encode("utf-8-sig")


def cell(text: str) -> str:
    """A spreadsheet would run `=1+1`, round a long id, and turn `1/2` into a date."""
    return text if text[:1].isalpha() else f"'{text}"
