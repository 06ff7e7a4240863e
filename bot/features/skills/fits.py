"""Fitting skills to a server's finalised contests.

Whatever changes a result only marks the server's ladder as outdated. The fit follows in the
background, outside any transaction, and starts from the games every time.
"""

import time
from datetime import timedelta

from bot.core import threads
from bot.core.app import App
from bot.core.tasks import log_errors
from bot.core.workers.pool import JobClass
from bot.features.skills import store as skill_store
from bot.features.skills.job import fit
from bot.features.skills.store import Outdated
from bot.play.kinds import Ladder
from bot.play.places import calendar

EVERY_SECONDS = 2
# Back from the ladder's latest score. By then a game has lost all but 2% of its weight.
WINDOW = timedelta(days=60)
# A fit of more games than this takes over some tens of milliseconds, and goes to a worker.
MOST_GAMES_IN_A_THREAD = 2000
_GAMES_PER_CPU_SECOND = 20_000
_RETRY_SECONDS = 60


async def keep_fitting(app: App) -> None:
    """Until cancelled. A ladder that fails waits a minute, and holds up no other."""
    retry_at: dict[tuple[int, Ladder], float] = {}

    async def fit_outdated() -> None:
        for due in await skill_store.outdated(app.read().db):
            key = due.server_id, due.ladder
            if time.monotonic() >= retry_at.get(key, 0):
                retry_at[key] = time.monotonic() + _RETRY_SECONDS
                with log_errors(f"Fitting server {due.server_id}'s {due.ladder} skills"):
                    await fit_ladder(app, due)
                    del retry_at[key]

    await app.time.repeat("Looking for skills to fit", fit_outdated, EVERY_SECONDS)


async def fit_ladder(app: App, due: Outdated) -> None:
    db = app.slow_read().db
    # The clock of `demo` or `play` may once have been fast, and the window must not start there.
    until = app.now().date() + calendar.ONE_DAY
    contests = await skill_store.contests(db, due.server_id, due.ladder, WINDOW.days, until)
    games, timed = sum(each.players for each in contests), due.ladder is Ladder.SPEED
    if games <= MOST_GAMES_IN_A_THREAD:
        skills = await threads.SLOW.run(fit, contests, timed)
    else:
        budget = games / _GAMES_PER_CPU_SECOND
        skills = await app.job_runner.run(JobClass.FITTING, budget, fit, contests, timed)
    async with app.transaction() as uow:
        await skill_store.replace(uow.db, due, skills)
