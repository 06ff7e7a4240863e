"""Who did best, on one board or over a period. Equal scores share a rank: 1, 1, 3."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.app import App
from bot.features.leaderboards import store as leaderboard_store
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period, first_and_last, total_keys
from bot.play.players.model import Player
from bot.play.scores import store as score_store
from bot.play.scores.model import DayResult, Score
from bot.play.totals import unranking_store

PAGE_SIZE = 10
# As a page number: whichever page holds the caller.
OWN_PAGE = 0


class Row(NamedTuple):
    rank: int
    score: Score


class Leaders(NamedTuple):
    """The first page of a table, and how many players the whole of it has."""

    rows: list[Row]
    players: int


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """One page. `own` is the caller's row, whether or not it is on that page.

    `against_best_known` holds each shown player's apples, and the best known on their boards.
    It and `days` are empty for a single day, whose `anchor` says all that they would.
    """

    period: Period
    anchor: Contest
    first: dt.date
    days: list[DayResult]
    is_open: bool
    players: int
    page: int
    pages: int
    rows: list[Row]
    own: Row | None
    caller_is_unranked: bool
    against_best_known: dict[int, tuple[int, int]]


def ranked(best_first: Sequence[Score]) -> list[Row]:
    first_place_with: dict[int, int] = {}
    return [
        Row(first_place_with.setdefault(score.apples, place), score)
        for place, score in enumerate(best_first, 1)
    ]


def count_pages(players: int) -> int:
    return max(1, -(-players // PAGE_SIZE))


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
    db = uow.db
    first, last = dates = first_and_last(period, anchor.date)
    is_open = first <= current.date <= last
    ranking = _ranking(period, anchor, uow.now)

    if page != 1:
        before, players = await leaderboard_store.locate(db, ranking, player.user_id)
        page = nearest_page(page, before, players)
    shown = await leaderboard_store.excerpt(
        db, ranking, (page - 1) * PAGE_SIZE, PAGE_SIZE, player.user_id
    )
    days: list[DayResult] = []
    against_best_known: dict[int, tuple[int, int]] = {}
    if period is not Period.DAY:
        days = await score_store.by_day(db, player.server_id, kind, None, dates, uow.now)
        user_ids = {entry.score.user_id for entry in (*shown.entries, shown.own) if entry}
        key = total_keys(anchor.date)[period]
        against_best_known = await leaderboard_store.against_best_known(
            db, player.server_id, kind, key, dates, uow.now, user_ids
        )
    return Leaderboard(
        period=period,
        anchor=anchor,
        first=first,
        days=days,
        is_open=is_open,
        players=shown.players,
        page=page,
        pages=count_pages(shown.players),
        rows=[row_of(entry) for entry in shown.entries],
        own=row_of(shown.own) if shown.own else None,
        caller_is_unranked=await unranking_store.is_unranked(db, player.server_id, player.user_id),
        against_best_known=against_best_known,
    )


async def leaders(app: App, period: Period, anchor: Contest) -> Leaders:
    uow = app.slow_read()
    ranking = _ranking(period, anchor, uow.now)
    shown = await leaderboard_store.excerpt(uow.db, ranking, 0, PAGE_SIZE, user_id=None)
    return Leaders([row_of(entry) for entry in shown.entries], shown.players)


async def with_most_wins(app: App, period: Period, anchor: Contest) -> list[Row]:
    uow = app.slow_read()
    found = await leaderboard_store.with_most_wins(
        uow.db, _ranking(period, anchor, uow.now), PAGE_SIZE
    )
    return [Row(1, score) for score in found]


async def everyone(app: App, period: Period, anchor: Contest) -> list[Row]:
    uow = app.slow_read()
    return ranked(await leaderboard_store.whole(uow.db, _ranking(period, anchor, uow.now)))


def _ranking(period: Period, anchor: Contest, now: dt.datetime) -> leaderboard_store.Ranking:
    if period is Period.DAY:
        return leaderboard_store.of_contest(anchor, now)
    key, dates = total_keys(anchor.date)[period], first_and_last(period, anchor.date)
    return leaderboard_store.of_period(anchor.server_id, anchor.rules.kind, key, dates, now)


def row_of(entry: leaderboard_store.Entry) -> Row:
    return Row(entry.above + 1, entry.score)


async def dates_around(
    app: App, period: Period, anchor: Contest
) -> tuple[dt.date | None, dt.date | None]:
    """The nearest days with a contest of the same kind, before the period and after it."""
    uow, dates = app.slow_read(), first_and_last(period, anchor.date)
    return await leaderboard_store.dates_around(
        uow.db, anchor.server_id, anchor.rules.kind, dates, uow.now
    )
