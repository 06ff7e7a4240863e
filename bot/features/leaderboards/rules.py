"""Who did best, on one board or over a period. Equal scores share a rank: 1, 1, 3."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.app import App
from bot.features.leaderboards import store as leaderboard_store
from bot.features.leaderboards.model import PAGE_SIZE, Row, Table, count_pages
from bot.features.leaderboards.store import Ranking
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period, first_and_last
from bot.play.players.model import Player
from bot.play.scores import store as score_store
from bot.play.scores.model import DayResult, Score
from bot.play.totals import unranking_store

# As a page number: whichever page holds the caller.
OWN_PAGE = 0


@dataclass(frozen=True)
class Leaderboard(Table[Row]):
    """`against_best_known` holds each shown player's apples, and the best known on their boards.

    It and `days` are empty for a single day, whose `anchor` says all that they would.
    """

    period: Period
    anchor: Contest
    days: list[DayResult]
    is_open: bool
    caller_is_unranked: bool
    against_best_known: dict[int, tuple[int, int]]


def ranked(best_first: Sequence[Score]) -> list[Row]:
    first_place_with: dict[int, int] = {}
    return [
        Row(first_place_with.setdefault(score.apples, place), score)
        for place, score in enumerate(best_first, 1)
    ]


def nearest_page(asked: int, before_own: int, players: int) -> int:
    if asked == OWN_PAGE:
        return before_own // PAGE_SIZE + 1
    return max(1, min(asked, count_pages(players)))


async def leaderboard(
    app: App, player: Player, period: Period, anchor: Contest, page: int = 1
) -> Leaderboard:
    """Of the `anchor`'s kind, in the period that holds it. A page out of range is the nearest."""
    kind = anchor.rules.kind
    current = await scheduled.current(app, player.server_id, kind)
    uow = app.slow_read()
    db, ranking = uow.db, Ranking(period, anchor, uow.now)
    first, last = dates = first_and_last(period, anchor.date)

    if page != 1:
        before, players = await leaderboard_store.locate(db, ranking, player.user_id)
        page = nearest_page(page, before, players)
    table = await leaderboard_store.table(db, ranking, page, player.user_id)
    days: list[DayResult] = []
    against_best_known: dict[int, tuple[int, int]] = {}
    if period is not Period.DAY:
        days = await score_store.by_day(db, player.server_id, kind, None, dates, uow.now)
        user_ids = [row.score.user_id for row in table.shown]
        against_best_known = await leaderboard_store.against_best_known(db, ranking, user_ids)
    return Leaderboard(
        **vars(table),
        period=period,
        anchor=anchor,
        days=days,
        is_open=first <= current.date <= last,
        caller_is_unranked=await unranking_store.is_unranked(db, player.server_id, player.user_id),
        against_best_known=against_best_known,
    )


async def leaders(
    app: App, period: Period, anchor: Contest, user_id: int | None = None, most: int = PAGE_SIZE
) -> Table[Row]:
    """The first page."""
    uow = app.slow_read()
    return await leaderboard_store.table(uow.db, Ranking(period, anchor, uow.now), 1, user_id, most)


async def with_most_wins(app: App, period: Period, anchor: Contest) -> list[Row]:
    uow = app.slow_read()
    found = await leaderboard_store.with_most_wins(uow.db, Ranking(period, anchor, uow.now))
    return [Row(1, score) for score in found]


async def everyone(app: App, period: Period, anchor: Contest) -> list[Row]:
    uow = app.slow_read()
    return ranked(await leaderboard_store.whole(uow.db, Ranking(period, anchor, uow.now)))


async def dates_around(app: App, period: Period, anchor: Contest) -> list[dt.date | None]:
    """The nearest days with a contest of the same kind, before the period and after it."""
    uow = app.slow_read()
    return await leaderboard_store.dates_around(uow.db, Ranking(period, anchor, uow.now))
