"""What players ask of a server that `testkit.history` has filled."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.core.app import App
from bot.features.leaderboards.rules import OWN_PAGE
from bot.play.contests.periods import Period
from bot.play.kinds import Kind
from bot.screens import leaderboards, skills, stats
from bot.screens.context import Context
from bot.screens.screen import Screen
from testkit import history

Request = Callable[[], Awaitable[Screen]]


def context(app: App, number: int) -> Context:
    return Context(app, history.player(number), 1, False, lambda channel_id: [])


def stats_requests(app: App, players: int) -> dict[str, Request]:
    asker = context(app, players // 2)
    table = partial(leaderboards.leaderboard, asker)
    return {
        "today": table,
        "today, last page": partial(table, page=players),
        "first day": partial(table, day="#1"),
        "week": partial(table, Period.WEEK),
        "month": partial(table, Period.MONTH),
        "all time": partial(table, Period.ALL),
        "all time, own page": partial(table, Period.ALL, page=OWN_PAGE),
        "/stats": partial(stats.stats, asker),
        "/stats member": partial(stats.stats, asker, history.player(0)),
    }


def sprint_and_skill_requests(app: App, players: int) -> dict[str, Request]:
    asker = context(app, players // 2)
    sprints = partial(leaderboards.leaderboard, asker, game=Kind.SPRINT)
    skill = partial(skills.show_skill, asker, Period.DAY, 1)
    return {
        "sprint, today": sprints,
        "sprint, week": partial(sprints, Period.WEEK),
        "sprint, all time": partial(sprints, Period.ALL),
        "daily skill": partial(skill, False, 1),
        "speed skill, own page": partial(skill, True, OWN_PAGE),
    }
