"""What a day's post tells the server: that day's scores so far, and what no post has yet told.

That is usually the day before. After an outage it is every day since the last post.
"""

import datetime as dt
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.app import App
from bot.features.leaderboards.model import Row, Table
from bot.features.leaderboards.rules import leaders, with_most_wins
from bot.features.posts import rules as post_rules
from bot.features.records import rules as record_rules
from bot.features.sprint import rules as sprint
from bot.features.streaks import rules as streak_rules
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period, first_and_last
from bot.play.kinds import Kind
from bot.play.places import calendar

_MILESTONES = (7, 14, 30, 50, 365)
_THEN_EVERY = 100


class Champions(NamedTuple):
    """Whoever had the most apples in a period that has ended since the last post."""

    period: Period
    kind: Kind
    rows: list[Row]
    # Total apples favour whoever played most often, so anyone who won more often is named too.
    most_wins: list[Row]
    # The period's first day. None if it is the one that has just ended.
    began: dt.date | None


class PastDay(NamedTuple):
    daily: Contest
    results: dict[Kind, Table[Row]]
    # If not, no other message holds its final scores.
    has_post: bool


@dataclass(frozen=True, slots=True)
class Recap:
    """Personal bests and milestones are looked for among the players of the last of `days`."""

    # Those that had players, from the last post's day on, oldest first.
    days: list[PastDay]
    new_bests: dict[Kind, set[int]]
    # The length of each streak that reached a milestone, by its player's id.
    milestones: dict[int, int]
    champions: list[Champions]
    server_streak: int


@dataclass(frozen=True, slots=True)
class DayReport:
    daily: Contest
    # With its board blanked. None unless it is offered.
    sprint: Contest | None
    is_open: bool
    can_drag: bool
    results: dict[Kind, Table[Row]]
    recap: Recap

    def is_yesterday(self, day: PastDay) -> bool:
        return day.daily.sequence == self.daily.sequence - 1


async def report(app: App, daily: Contest) -> DayReport:
    contests = await _contests_of(app, daily)
    offered = contests.get(Kind.SPRINT) if await sprint.is_offered(app, daily.server_id) else None
    return DayReport(
        daily=daily,
        sprint=offered,
        is_open=app.now() < daily.closes_at,
        can_drag=app.has_page,
        results=await _results(app, contests),
        recap=await recap(app, daily),
    )


async def recap(app: App, today: Contest) -> Recap:
    server_streak = await streak_rules.server_streak(app, today)
    days = [
        PastDay(day, await _results(app, await _contests_of(app, day)), has_post)
        for day, has_post in await post_rules.days_since_post(app.slow_read(), today)
    ]
    champions = await _champions(app, [day.daily.date for day in days], today)
    days = [day for day in days if day.results]
    if not days:
        return Recap([], {}, {}, champions, server_streak)

    before, results, _ = days[-1]
    contests = await _contests_of(app, before)
    players = {kind: [row.score.user_id for row in each.rows] for kind, each in results.items()}
    new_bests = {
        kind: await record_rules.new_bests(app, contests[kind], user_ids)
        for kind, user_ids in players.items()
    }
    milestones = {}
    everyone = {user_id for user_ids in players.values() for user_id in user_ids}
    for user_id, (length, *_) in (await streak_rules.streaks_on(app, before, everyone)).items():
        if length in _MILESTONES or (length and length % _THEN_EVERY == 0):
            milestones[user_id] = length
    return Recap(days, new_bests, milestones, champions, server_streak)


async def _contests_of(app: App, daily: Contest) -> dict[Kind, Contest]:
    """The daily, and its day's sprint if that was opened."""
    found = await contest_store.latest(app.read().db, daily.server_id, Kind.SPRINT, daily.date)
    if found is None or found.date != daily.date:
        return {Kind.DAILY: daily}
    return {Kind.DAILY: daily, Kind.SPRINT: await scheduled.by_id(app, daily.server_id, found.id)}


async def _results(app: App, contests: dict[Kind, Contest]) -> dict[Kind, Table[Row]]:
    """Of those that somebody played."""
    found = {kind: await leaders(app, Period.DAY, contest) for kind, contest in contests.items()}
    return {kind: each for kind, each in found.items() if each.players}


async def _champions(app: App, dates: list[dt.date], today: Contest) -> list[Champions]:
    """Of each week and month that holds one of the dates and has ended. The overdue come first."""
    found = []
    for period in Period.WEEK, Period.MONTH:
        present = first_and_last(period, today.date)[0]
        for first, last in sorted({first_and_last(period, day) for day in dates if day < present}):
            began = None if last + calendar.ONE_DAY == present else first
            for kind in Kind.DAILY, Kind.SPRINT:
                anchor = await contest_store.latest(app.read().db, today.server_id, kind, last)
                if anchor and anchor.date >= first and (top := await _top(app, period, anchor)):
                    found.append(Champions(period, kind, *top, began))
    return sorted(found, key=lambda each: each.began is None)


async def _top(app: App, period: Period, anchor: Contest) -> tuple[list[Row], list[Row]] | None:
    """The period's winners and anyone who won more often, if at least two played."""
    table = await leaders(app, period, anchor)
    winners = [row for row in table.rows if row.rank == 1 and row.score.apples]
    if not winners or table.players < 2:
        return None
    most = max(row.score.wins for row in winners)
    rivals = await with_most_wins(app, period, anchor)
    return winners, [row for row in rivals if row.score.wins > most]
