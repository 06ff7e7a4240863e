"""What `play` calls of matches."""

from bot.core.app import UnitOfWork
from bot.features.matches import message_store, results, table_store
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.matches.model import CHALLENGE, EVENT, CalledOff
from bot.play.feature import Erasure, Feature


async def _erase(uow: UnitOfWork, erasure: Erasure) -> None:
    """Their trophies pass to the next best. An event goes on without its maker."""
    for match in await table_store.won_by(uow.db, erasure.user_id):
        await results.reconsider(uow, match)
    for match in await match_store.involving(uow.db, erasure.user_id):
        if match.rules is CHALLENGE and match.opens_at <= erasure.asked_at:
            await match_rules.call_off(uow, match, CalledOff.ERASED)
        await message_store.outdate(uow.db, match.id, uow.now)
    await match_store.erase(uow.db, erasure)


MATCHES = Feature(
    kinds=(CHALLENGE, EVENT),
    on_close=results.settle_if_last,
    on_strike=results.unsettle,
    on_outage=results.outdate_message,
    on_unrank=results.after_unranking,
    export=lambda uow, user_id: match_store.export(uow.db, user_id),
    erase=_erase,
)
