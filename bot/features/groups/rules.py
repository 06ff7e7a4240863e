"""A group's life: it begins at its first use, and ends when the bot joins or nobody comes."""

import logging
from collections.abc import Set
from datetime import timedelta

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.erasure import rules as erasure_rules
from bot.features.groups import store as group_store
from bot.features.groups.refusals import GroupReason
from bot.play.places import store as place_store
from bot.play.places.model import PlaceType
from bot.play.players import store as player_store
from bot.play.players.model import Player

MOST_GROUPS = 50
KEPT_UNUSED = timedelta(days=365)
# Otherwise one `/help` would hold a place against the limit for a year.
KEPT_WITHOUT_PLAYERS = timedelta(days=7)

log = logging.getLogger(__name__)


class Groups:
    """What the owner and the application allow."""

    def __init__(self, app: App) -> None:
        self.most = MOST_GROUPS
        # Set by the Discord client, if people may add the bot to their accounts.
        self.install_link: str | None = None


async def enter(app: App, place_id: int) -> bool:
    """Note a use of the group, or refuse it. True if it was not a group before.

    Lowering the limit shuts out no group that already plays, unless it is lowered to 0.
    """
    most = app.part(Groups).most
    if not most:
        raise RefusedError(GroupReason.GROUPS_OFF)

    async def note(uow: UnitOfWork) -> bool:
        is_new = await place_store.type_of(uow.db, place_id) is not PlaceType.GROUP
        if is_new and len(await place_store.ids_of_type(uow.db, PlaceType.GROUP)) >= most:
            raise RefusedError(GroupReason.GROUPS_FULL)
        await group_store.note_use(uow.db, place_id, uow.now)
        return is_new

    return await app.batched(note)


async def note_member(app: App, player: Player) -> None:
    """Discord has just shown them to be in the group, which the bot has no way to ask."""
    await app.batched(lambda uow: player_store.note_use(uow.db, player, uow.now))


async def join(app: App, player: Player) -> None:
    """As `note_member`, for somebody who may have played nothing here, but needs a sign-in."""
    await app.batched(lambda uow: player_store.ensure(uow.db, player))
    await note_member(app, player)


async def is_open_group(app: App, place_id: int) -> bool:
    is_group = await place_store.type_of(app.read().db, place_id) is PlaceType.GROUP
    return is_group and app.part(Groups).most > 0


async def note_joined(app: App, server_ids: Set[int]) -> None:
    """The bot is a member of these, so any that was a group carries on as a server."""
    if joined := await place_store.ids_of_type(app.read().db, PlaceType.GROUP) & server_ids:
        async with app.transaction() as uow:
            await group_store.make_servers(uow.db, joined)


async def erase_unused(app: App) -> None:
    uow = app.read()
    since, since_if_empty = uow.now - KEPT_UNUSED, uow.now - KEPT_WITHOUT_PLAYERS
    for place_id in await group_store.unused(uow.db, since, since_if_empty):
        await erasure_rules.erase_server(app, place_id)
        log.info("Erased group %d, which nobody uses", place_id)
