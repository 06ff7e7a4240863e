"""What `play` calls of announcements."""

from bot.core.app import UnitOfWork
from bot.features.announcements import rules
from bot.features.announcements import store as announcement_store
from bot.play.feature import Erasure, Feature
from bot.play.players import data_store


async def _erase(uow: UnitOfWork, erasure: Erasure) -> None:
    """A line stores only games' ids, but its message shows their players' names."""
    for server_id in await data_store.server_ids(uow.db, erasure.user_id):
        await rules.correct(uow, server_id)


ANNOUNCEMENTS = Feature(
    tidy=rules.rest,
    on_strike=lambda uow, contest: rules.correct(uow, contest.server_id),
    on_outage=lambda uow, contest: rules.correct(uow, contest.server_id),
    on_unrank=lambda uow, server_id, _user_id: rules.correct(uow, server_id),
    exports=announcement_store.EXPORTS,
    erase=_erase,
)
