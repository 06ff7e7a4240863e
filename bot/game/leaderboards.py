"""Who did best, on one board or over a period. Equal scores share a rank: 1, 1, 3."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.game import daily
from bot.game.arcade import Arcade
from bot.game.periods import Period, first_and_last, total_keys
from bot.store import scores
from bot.store.contests import Daily
from bot.store.members import Player
from bot.store.scores import DayResult, Score

PAGE_SIZE = 10
# As a page number: whichever page holds the caller.
OWN_PAGE = 0


class Row(NamedTuple):
    rank: int
    score: Score


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """One page. `own` is the caller's row, whether or not it is on that page.

    `against_par` holds, for each player shown, their apples and the par of the boards they played.
    """

    period: Period
    anchor: Daily
    first: dt.date
    days: list[DayResult]
    is_open: bool
    players: int
    page: int
    pages: int
    rows: list[Row]
    own: Row | None
    against_par: dict[int, tuple[int, int]]


def ranked(best_first: Sequence[Score]) -> list[Row]:
    first_place_with: dict[int, int] = {}
    return [
        Row(first_place_with.setdefault(score.apples, place), score)
        for place, score in enumerate(best_first, 1)
    ]


async def leaderboard(
    arcade: Arcade, player: Player, period: Period, anchor: Daily, page: int = 1
) -> Leaderboard:
    """The period that holds the `anchor` day. A page out of range gives the nearest one."""
    today = await daily.today(arcade, player.server_id)
    db = arcade.look().db
    first, last = first_and_last(period, anchor.date)
    is_open = first <= today.date <= last
    if period is Period.DAY:
        everyone = ranked(await scores.in_contest(db, anchor))
    else:
        key, live = total_keys(anchor.date)[period], today if is_open else None
        everyone = ranked(await scores.in_period(db, player.server_id, key, live))

    position = next(
        (n for n, row in enumerate(everyone) if row.score.user_id == player.user_id), -1
    )
    pages = max(1, -(-len(everyone) // PAGE_SIZE))
    page = max(1, min(position // PAGE_SIZE + 1 if page == OWN_PAGE else page, pages))
    rows = everyone[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    own = everyone[position] if position >= 0 else None
    shown = {row.score.user_id for row in (*rows, own) if row}
    return Leaderboard(
        period=period,
        anchor=anchor,
        first=first,
        days=await scores.by_day(db, player.server_id, None, first, last),
        is_open=is_open,
        players=len(everyone),
        page=page,
        pages=pages,
        rows=rows,
        own=own,
        against_par={
            user_id: await scores.against_par(db, player.server_id, user_id, first, last)
            for user_id in shown
        },
    )
