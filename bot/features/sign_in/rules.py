"""Checking a sign-in at each request, and ending one. `admission` is how a browser gets one."""

import asyncio
import math
import secrets
from contextlib import suppress
from datetime import datetime, timedelta

from cachetools import TTLCache

from bot.core import events
from bot.core.app import App, UnitOfWork
from bot.core.database import secrets as secret_store
from bot.core.database.errors import StoreError
from bot.core.refusals import RefusedError
from bot.features.groups.rules import Groups
from bot.features.sign_in import store as sign_in_store
from bot.features.sign_in.links import Links
from bot.features.sign_in.model import OVERTIME, SignIn, Token
from bot.features.sign_in.refusals import SignInReason
from bot.play.places.chat import Access, Chat
from bot.play.places.model import PlaceType
from bot.play.players import data_store
from bot.play.players import store as player_store
from bot.play.players.model import Player

# Discord tells the bot nothing when a member leaves, so it is asked this often about each player.
MEMBERSHIP_LIFE = timedelta(minutes=10)
# A request waits this long for the answer. One that comes later ends the sign-in then.
_MEMBERSHIP_WAIT_SECONDS = 1
# Longer than a lobby and the longest race together, or any pause for thought.
_STILL_PLAYING = timedelta(hours=1)
# A visit is written down this often at most.
_VISIT_GAP = timedelta(hours=1)


async def open_links(
    app: App, address: str | None, *, secret: str | None = None, is_lasting: bool = True
) -> Links:
    """Half of the signing key is in the database, and the other half is the `secret`.

    So a reader of the database cannot make a link. Without a secret, links last until a restart.
    A database that has lost its half, as at a restore, also signs every browser out.
    """
    fresh = secrets.token_hex(32)
    async with app.transaction() as uow:
        stored = await secret_store.keep(uow.db, "links", fresh)
        if stored == fresh:
            await sign_in_store.remove_all(uow.db)
    key = stored + (secret or secrets.token_hex(32))
    return Links(address, key, app.now, is_lasting=is_lasting)


class SignIns:
    def __init__(self, app: App) -> None:
        self._app = app
        # By server and user.
        self._asked = TTLCache[tuple[int, int], bool, datetime](math.inf, MEMBERSHIP_LIFE, app.now)
        self._asking: set[asyncio.Task[bool]] = set()

    async def verify(self, token: Token) -> SignIn:
        """Refuses, with a `SignInReason`, a token that is not good. It only reads."""
        uow = self._app.read()
        sign_in = (await sign_in_store.of_browser(uow.db, token.browser)).get(token.server_id)
        if sign_in is None:
            raise RefusedError(SignInReason.NOT_SIGNED_IN)
        if is_shut_out(self._app, sign_in):
            raise RefusedError(SignInReason.GROUPS_OFF)
        if sign_in.lapse(uow.now):
            player, since = sign_in.player, uow.now - _STILL_PLAYING
            is_playing = await player_store.has_played_since(
                uow.db, player.server_id, player.user_id, since
            )
            sign_in.require_current(uow.now - OVERTIME if is_playing else uow.now)
        return sign_in

    async def visit(self, sign_in: SignIn) -> None:
        """For a request or a new socket, and never a move. It starts the 30 days again."""
        await self.require_membership(sign_in)
        now, browser = self._app.now(), sign_in.token.browser
        if now - sign_in.visited_at >= _VISIT_GAP and not sign_in.lapse(now):
            # A full disk must not stop anybody from looking.
            with suppress(StoreError):
                await self._app.batched(lambda uow: sign_in_store.note_visit(uow.db, browser, now))

    async def require_membership(self, sign_in: SignIn) -> None:
        """Nobody is shut out because Discord cannot be reached."""
        if not self._is_due_for_asking(sign_in):
            return
        asking = asyncio.create_task(self._has_left(sign_in.player))
        self._asking.add(asking)
        asking.add_done_callback(self._asking.discard)
        await asyncio.wait([asking], timeout=_MEMBERSHIP_WAIT_SECONDS)
        if asking.done() and asking.result():
            raise RefusedError(SignInReason.LEFT_SERVER)

    async def _has_left(self, player: Player) -> bool:
        try:
            await ask_access(self._app, player)
        except (RefusedError, StoreError):
            # It writes only to sign out somebody who has left.
            return True
        return False

    def _is_due_for_asking(self, sign_in: SignIn) -> bool:
        key = sign_in.player.server_id, sign_in.player.user_id
        # Only a member is given a link, so a fresh one needs no asking.
        is_fresh = self._app.now() - sign_in.vouched_at < MEMBERSHIP_LIFE
        if is_fresh or sign_in.place_type is not PlaceType.SERVER or self._asked.get(key):
            return False
        self._asked[key] = True
        return True


def is_shut_out(app: App, sign_in: SignIn) -> bool:
    """The sign-in is kept, and works again if the owner turns groups back on."""
    return sign_in.place_type is PlaceType.GROUP and not app.part(Groups).most


async def ask_access(app: App, player: Player, channel_id: int | None = None) -> Access:
    """Ask Discord about a player. One who has left the server is signed out of it, and refused."""

    async def end(uow: UnitOfWork) -> None:
        await sign_in_store.sign_out(uow.db, uow.now, player.user_id, player.server_id)
        uow.changed.add(events.games_of(player.server_id, player.user_id))

    access = await app.part(Chat).access(player, channel_id)
    if access is Access.LEFT_SERVER:
        await app.batched(end)
        raise RefusedError(SignInReason.LEFT_SERVER)
    return access


async def sign_out(app: App, sign_in: SignIn) -> None:
    await app.batched(lambda uow: end_browser(uow, sign_in.token.browser))


async def end_browser(uow: UnitOfWork, browser: str) -> None:
    """In every place that it has entered."""
    for server_id, user_id in await sign_in_store.remove_browser(uow.db, browser):
        uow.changed.add(events.games_of(server_id, user_id))


async def sign_out_everywhere(app: App, user_id: int) -> None:
    async with app.transaction() as uow:
        await end_all(uow, user_id)


async def end_all(uow: UnitOfWork, user_id: int) -> None:
    """End a person's sign-ins, and every link that they have been given so far, in every place."""
    for server_id in await data_store.server_ids(uow.db, user_id):
        uow.changed.add(events.games_of(server_id, user_id))
    await sign_in_store.sign_out(uow.db, uow.now, user_id)


async def forget_expired(app: App) -> None:
    async with app.transaction() as uow:
        await sign_in_store.forget_expired(uow.db, uow.now)
