"""How a player has done over the days."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bot.core.app import App
from bot.core.rate_limits import LIGHT_SECONDS
from bot.core.refusals import or_refuse
from bot.features.records.model import HeadToHead
from bot.features.skills import store as skill_store
from bot.features.skills.model import PlayerSkill
from bot.features.streaks.rules import Streak, streak_on
from bot.play.contests import daily
from bot.play.contests.model import Contest
from bot.play.places import calendar
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from bot.play.scores import store as score_store
from bot.play.scores.model import DayResult
from bot.play.totals import unranking_store

CHART_DAYS = 14


class GradeMeans(NamedTuple):
    """On the closed boards of one grade. `own` is None if the player played none."""

    stars: int
    own: float | None
    server: float


@dataclass(frozen=True, slots=True)
class Stats:
    played: list[DayResult]
    streak: Streak
    wins: int
    against_best_known: tuple[int, int]
    grades: list[GradeMeans]
    recent: list[tuple[dt.date, DayResult | None]]
    head_to_head: HeadToHead | None
    skills: list[PlayerSkill]
    # Only ever true in the caller's own stats: it is nobody else's business.
    unranked: bool


async def stats(app: App, server_id: int, user_id: int, caller_id: int) -> Stats:
    app.charge(caller_id, LIGHT_SECONDS)
    today = await daily.today(app, server_id)
    days = await _history(app, today, user_id)
    played = [day for day in days if day.score is not None]
    db, is_own = app.slow_read().db, user_id == caller_id
    unranked = await unranking_store.is_unranked(db, server_id, user_id)
    uncompared = is_own or unranked or await unranking_store.is_unranked(db, server_id, caller_id)
    rival = None if uncompared else await _history(app, today, caller_id)
    by_date = {day.date: day for day in days}
    dates = (today.date - ago * calendar.ONE_DAY for ago in reversed(range(CHART_DAYS)))
    return Stats(
        played=played,
        streak=await streak_on(app, today, user_id),
        wins=0 if unranked else sum(day.score == day.best for day in played),
        against_best_known=(
            sum(day.score or 0 for day in played if day.possible),
            sum(day.possible or 0 for day in played),
        ),
        grades=_grade_means(days),
        recent=[(date, by_date.get(date)) for date in dates if date >= days[0].date],
        head_to_head=None if rival is None else _head_to_head(rival, days),
        skills=list((await skill_store.of_player(db, server_id, user_id)).values()),
        unranked=unranked and is_own,
    )


async def member(app: App, server_id: int, user_id: int) -> Player:
    return or_refuse(await player_store.get(app.read().db, server_id, user_id), PlayReason.GONE)


async def _history(app: App, until: Contest, user_id: int) -> list[DayResult]:
    uow, dates = app.slow_read(), (dt.date.min, until.date)
    return await score_store.by_day(
        uow.db, until.server_id, until.rules.kind, user_id, dates, uow.now
    )


def _grade_means(days: Sequence[DayResult]) -> list[GradeMeans]:
    means = []
    for stars in sorted({day.stars for day in days if day.players}):
        graded = [day for day in days if day.players and day.stars == stars]
        own = [day.score for day in graded if day.score and not day.interrupted]
        server = sum(day.apples or 0 for day in graded) / sum(day.players or 0 for day in graded)
        means.append(GradeMeans(stars, fmean(own) if own else None, server))
    return means


def _head_to_head(callers: Sequence[DayResult], others: Sequence[DayResult]) -> HeadToHead:
    margins = [
        caller.score - other.score
        for caller, other in zip(callers, others, strict=True)
        if caller.score and other.score and caller.players
        if not (caller.interrupted or other.interrupted)
    ]
    return HeadToHead.of(margins)
