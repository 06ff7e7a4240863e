"""Finalising: summing up a closed contest once, so that no table has to read its games again.

No player's request does it. Tables read a contest that is still waiting from its games, so they
are right however late this runs, and `unfinalise` is all that it takes to have one worked out anew.
"""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cachetools import TTLCache

from bot.core.app import App, UnitOfWork
from bot.core.database.errors import DamagedError, StoreError
from bot.core.tasks import in_background, log_errors
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.feature import call_each
from bot.play.totals import revision_store
from bot.play.totals import store as total_store

EVERY_SECONDS = 5
_RETRY_SECONDS = 3600
# Moves wait for a transaction, so each stops at whichever of these it reaches first.
_MOST_CONTESTS = 10
_MOST_PLAYERS = 1000

log = logging.getLogger(__name__)


@asynccontextmanager
async def keep_finalising(app: App) -> AsyncIterator[None]:
    """At once, and then on a timer. A long backlog does not hold up the start."""
    if app.time.is_confirmed:
        with log_errors("Finalising"):
            await finalise_overdue(app)
    loop = app.time.repeat("Finalising", lambda: finalise_overdue(app), EVERY_SECONDS)
    async with in_background(loop):
        yield


def _failed_lately(_app: App) -> TTLCache[int, None]:
    """By contest id. These are left out for a while, so that the others can be finalised."""
    return TTLCache(math.inf, _RETRY_SECONDS)


async def finalise_overdue(app: App) -> list[Contest]:
    """One transaction's worth, in order of closing. Returns them, so none means all is done."""
    uow, only, skipped = app.read(), app.only_server, app.part(_failed_lately)
    if await contest_store.next_to_finalise(uow.db, uow.now, skipped, only) is None:
        return []
    done: list[Contest] = []
    players = 0
    async with app.transaction() as uow:
        # Asked again under the write lock, so two processes never finalise the same one.
        while due := await contest_store.next_to_finalise(uow.db, uow.now, skipped, only):
            server_id, contest_id = due
            try:
                contest = await contest_store.get(uow.db, server_id, contest_id)
                assert contest
                players += await finalise(uow, contest)
            except Exception as error:
                if isinstance(error, DamagedError) or not isinstance(error, StoreError):
                    log.error("Contest %d could not be finalised, and waits an hour", contest_id)
                    skipped[contest_id] = None
                raise
            done.append(contest)
            if len(done) >= _MOST_CONTESTS or players >= _MOST_PLAYERS:
                break
    return done


async def finalise(uow: UnitOfWork, contest: Contest) -> int:
    """Store everything that follows from its results. Returns how many played.

    Whatever is added here must also be undone by `unfinalise`, and mended in `mending`.
    """
    await revision_store.outdate(uow.db, contest.server_id, contest.rules.ladder)
    players = await total_store.add(uow.db, contest)
    await call_each(lambda feature: feature.on_close, uow, contest)
    return players


async def unfinalise(uow: UnitOfWork, contest: Contest) -> None:
    """Call this before any game in the contest changes. It is finalised again in due course."""
    if contest.finalised:
        await call_each(lambda feature: feature.on_unfinalise, uow, contest)
        await revision_store.outdate(uow.db, contest.server_id, contest.rules.ladder)
        await total_store.withdraw(uow.db, contest)
