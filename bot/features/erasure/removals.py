"""Erasing a server some time after the bot was removed from it."""

import logging
from collections.abc import Set
from datetime import timedelta

from bot.core.app import App
from bot.features.erasure import rules as erasure_rules
from bot.features.erasure import server_store
from bot.play.places import store as place_store
from bot.play.places.model import PlaceType

KEPT_AFTER_REMOVAL = timedelta(days=30)

log = logging.getLogger(__name__)


async def note_servers(app: App, present: Set[int]) -> None:
    """`present` is every server that the bot is in, those in an outage too.

    Comparing, instead of listening for removals, also catches those made while it was down.
    """
    before = app.read()
    stored = await server_store.of_every_server(before.db)
    absent = await place_store.ids_of_type(before.db, PlaceType.SERVER) & stored.keys() - present
    gone = [server_id for server_id in absent if stored[server_id] is None]
    back = [server_id for server_id in stored.keys() & present if stored[server_id]]
    if gone or back:
        async with app.transaction() as uow:
            await server_store.mark(uow.db, gone, uow.now)
            await server_store.mark(uow.db, back, None)
        log.info("Removed from servers %s, and back in %s", gone, back)
    for server_id in absent:
        if (removed_at := stored[server_id]) and before.now - removed_at >= KEPT_AFTER_REMOVAL:
            await erasure_rules.erase_server(app, server_id)
            log.info("Erased server %d, which the bot left on %s", server_id, removed_at.date())
