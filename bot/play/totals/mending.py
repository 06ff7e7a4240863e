"""Taking one member's results out of a server's finalised contests, for unranking and erasure.

A year of contests is too many to finalise again, so the totals are mended in place. The slow part
is finding who else would have won each contest that the member won. `find_rivals` does that before
the transaction, while moves go on.
"""

from collections.abc import Iterable

from bot.core.app import App, UnitOfWork
from bot.play.feature import call_each
from bot.play.kinds import Ladder
from bot.play.players import data_store
from bot.play.totals import revision_store, unranking_store
from bot.play.totals import store as total_store
from bot.play.totals.store import BestRivals

# As the id of the last game to take.
EVERY_GAME = 2**63 - 1
_MOST_SEARCHES = 3

# By a revision of a server's results, and the id of one of its contests.
Rivals = dict[tuple[int, int], BestRivals]


async def find_rivals(
    app: App, server_ids: Iterable[int], user_id: int, last_id: int = EVERY_GAME
) -> Rivals:
    """Takes no lock. It starts again if a contest is finalised or a score struck meanwhile."""
    db, found = app.slow_read().db, Rivals()
    for server_id in server_ids:
        for _ in range(_MOST_SEARCHES):
            revision = await revision_store.revision(db, server_id)
            for game in await total_store.finalised_games(db, server_id, user_id, last_id):
                # The revision follows only the kinds that have a ladder.
                if game.is_win and game.rules.ladder:
                    # A statement for each contest, so that no leaderboard waits for all of them.
                    best = await total_store.best_rivals(db, game.contest_id, user_id)
                    found[revision, game.contest_id] = best
            if revision == await revision_store.revision(db, server_id):
                break
    return found


async def set_unranked(
    uow: UnitOfWork, server_id: int, user_id: int, unranked: bool, rivals: Rivals
) -> None:
    """Take all of a member's games out of the results, or put them back."""
    if unranked == await unranking_store.is_unranked(uow.db, server_id, user_id):
        return
    await _count(uow, server_id, user_id, EVERY_GAME, rivals, times=-1 if unranked else 1)
    await unranking_store.put(uow.db, server_id, user_id, lifted_at=None if unranked else uow.now)
    await call_each(lambda feature: feature.on_unrank, uow, server_id, user_id)


async def erase_games(uow: UnitOfWork, user_id: int, last_id: int, rivals: Rivals) -> None:
    """A person's games up to this id, in every server."""
    for server_id in await data_store.server_ids(uow.db, user_id):
        if not await unranking_store.is_unranked(uow.db, server_id, user_id):
            await _count(uow, server_id, user_id, last_id, rivals, times=-1)
    await data_store.erase_games(uow.db, user_id, last_id, uow.now)


async def _count(
    uow: UnitOfWork, server_id: int, user_id: int, last_id: int, rivals: Rivals, times: int
) -> None:
    """Add the member's finalised games to the summaries and totals, once or minus once."""
    revision = await revision_store.revision(uow.db, server_id)
    games = await total_store.finalised_games(uow.db, server_id, user_id, last_id)
    sole_wins = []
    for game in (game for game in games if game.is_win):
        found = rivals.get((revision, game.contest_id))
        others = found or await total_store.best_rivals(uow.db, game.contest_id, user_id)
        if game.score > others.score:
            sole_wins.append((game, others))
    await total_store.count_games(uow.db, games, times)
    await total_store.count_sole_wins(uow.db, server_id, sole_wins, times)
    await revision_store.outdate(uow.db, server_id, *Ladder)
