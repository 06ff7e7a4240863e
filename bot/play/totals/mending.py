"""Taking one member's results out of a server's finalised contests, for unranking and erasure.

A year of contests is too many to finalise again, so the totals are mended in place. The slow part
is finding who else would have won each contest that the member won. `find_rivals` does that before
the transaction, while moves go on.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.play.contests.periods import totals_of
from bot.play.feature import installed
from bot.play.kinds import Ladder
from bot.play.players import data_store
from bot.play.totals import revision_store, unranking_store
from bot.play.totals import store as total_store
from bot.play.totals.store import BestRivals, TotalKey

# As the id of the last game to take.
EVERY_GAME = 2**63 - 1
_MOST_SEARCHES = 3


class Rivals(NamedTuple):
    """By contest id. They hold for as long as the server's results stay at this `revision`."""

    revision: int
    best: Mapping[int, BestRivals]


async def find_rivals(app: App, server_id: int, user_id: int, last_id: int = EVERY_GAME) -> Rivals:
    """Takes no lock. It starts again if a contest is finalised or a score struck meanwhile."""
    db = app.slow_read().db
    for _ in range(_MOST_SEARCHES):
        revision = await revision_store.revision(db, server_id)
        # A statement for each contest, so that a leaderboard never waits for all of them.
        best = {
            game.contest_id: await total_store.best_rivals(db, game.contest_id, user_id)
            for game in await unranking_store.finalised_games(db, server_id, user_id, last_id)
            # The revision follows only the kinds that have a ladder.
            if game.is_win and game.rules.ladder
        }
        if revision == await revision_store.revision(db, server_id):
            break
    return Rivals(revision, best)


async def set_unranked(
    uow: UnitOfWork, server_id: int, user_id: int, unranked: bool, rivals: Rivals
) -> None:
    """Take all of a member's games out of the results, or put them back."""
    if unranked == await unranking_store.is_unranked(uow.db, server_id, user_id):
        return
    await _count(uow, server_id, user_id, EVERY_GAME, rivals, times=-1 if unranked else 1)
    await unranking_store.put(uow.db, server_id, user_id, lifted_at=None if unranked else uow.now)
    for feature in installed():
        if feature.on_unrank:
            await feature.on_unrank(uow, server_id, user_id)


async def find_rivals_everywhere(app: App, user_id: int, last_id: int) -> dict[int, Rivals]:
    """By server id."""
    return {
        server_id: await find_rivals(app, server_id, user_id, last_id)
        for server_id in await data_store.server_ids(app.read().db, user_id)
    }


async def erase_games(
    uow: UnitOfWork, user_id: int, last_id: int, rivals: Mapping[int, Rivals]
) -> None:
    """A person's games up to this id, in every server."""
    for server_id in await data_store.server_ids(uow.db, user_id):
        if not await unranking_store.is_unranked(uow.db, server_id, user_id):
            await _count(uow, server_id, user_id, last_id, rivals.get(server_id), times=-1)
    await data_store.erase_games(uow.db, user_id, last_id, uow.now)


async def _count(
    uow: UnitOfWork, server_id: int, user_id: int, last_id: int, rivals: Rivals | None, times: int
) -> None:
    """Add the member's finalised games to the summaries and totals, once or minus once."""
    revision = await revision_store.revision(uow.db, server_id)
    known = rivals.best if rivals and rivals.revision == revision else {}
    games = await unranking_store.finalised_games(uow.db, server_id, user_id, last_id)
    wins: Counter[TotalKey] = Counter()
    best_scores = {}
    for game in (game for game in games if game.is_win):
        contest_id = game.contest_id
        others = known.get(contest_id) or await total_store.best_rivals(uow.db, contest_id, user_id)
        changes = {user_id: times}
        if game.score > others.score:
            changes |= dict.fromkeys(others.user_ids, -times)
            best_scores[contest_id] = game.score if times > 0 else others.score
        for period in totals_of(game.rules, game.date):
            for winner_id, change in changes.items():
                wins[game.rules.kind, period, winner_id] += change

    counted = [(game.id, totals_of(game.rules, game.date)) for game in games]
    await total_store.count_games(uow.db, counted, times)
    await total_store.add_wins(uow.db, server_id, wins)
    await total_store.set_best(uow.db, best_scores)
    await revision_store.outdate(uow.db, server_id, *Ladder)
