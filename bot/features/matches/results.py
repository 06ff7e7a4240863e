"""A match's table and its winners.

It is *settled* when the last of its contests is finalised, so it closes even if the bot was off at
the time. Whatever changes a result afterwards settles it again.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.app import App, UnitOfWork
from bot.features.matches import message_store, role_store, table_store
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.matches.model import EVENT, Match, Standing
from bot.play.contests.model import Contest


async def table(app: App, match: Match) -> list[Standing]:
    return await table_store.standings(app.slow_read().db, match)


def winners(standings: Sequence[Standing]) -> list[Standing]:
    """Those who tie share the win. It needs two players, and a score above 0."""
    if len(standings) < 2:
        return []
    return [each for each in standings if each.rank == 1 and each.total > 0]


async def settle_if_last(uow: UnitOfWork, contest: Contest) -> None:
    match = await match_store.of_contest(uow.db, contest.id)
    if match and all(each.finalised for each in await match_store.contests(uow.db, match)):
        await settle(uow, match)


async def settle(uow: UnitOfWork, match: Match) -> None:
    if match.rules is EVENT and not match.called_off:
        before = {each.user_id for each in await table_store.trophies(uow.db, match)}
        after = winners(await table_store.standings(uow.db, match))
        await table_store.set_trophies(uow.db, match.id, after)
        if before != {each.user_id for each in after}:
            await role_store.outdate(uow.db, match.id, uow.now)
            if before or match.ending_id:
                match = replace(match, is_corrected=True)
    await match_rules.save(uow, replace(match, is_settled=True))


async def unsettle(uow: UnitOfWork, contest: Contest) -> None:
    """Its trophies stay where they are until it is settled again, so that no role flickers."""
    if match := await match_store.of_contest(uow.db, contest.id):
        await match_store.save(uow.db, replace(match, is_settled=False))


async def outdate_message(uow: UnitOfWork, contest: Contest) -> None:
    if match := await match_store.of_contest(uow.db, contest.id):
        await message_store.outdate(uow.db, match.id, uow.now)


async def reconsider(uow: UnitOfWork, match: Match) -> None:
    """A player has left its table, or come back to it."""
    if match.is_settled:
        await settle(uow, match)
    else:
        await message_store.outdate(uow.db, match.id, uow.now)


async def after_unranking(uow: UnitOfWork, server_id: int, user_id: int) -> None:
    for match in await match_store.played_by(uow.db, server_id, user_id):
        await reconsider(uow, match)
