"""Who is signed in to the page, and what ends a sign-in before its link expires.

However a player proves who they are, they come away with a token from `Links`, and every
request is checked here.
"""

import asyncio
import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from cachetools import TTLCache

from bot.core import events
from bot.core.app import NO_SERVER, App, UnitOfWork
from bot.core.database.errors import StoreError
from bot.core.refusals import Reason, RefusedError
from bot.features.sign_in import store as sign_in_store
from bot.features.sign_in.links import LINK_LIFE, OVERTIME, Links, Target, TargetType, Ticket
from bot.features.sign_in.refusals import SignInReason
from bot.play.places.chat import Access, Chat
from bot.play.players import data_store
from bot.play.players import store as player_store
from bot.play.players.model import Player

# Discord tells the bot nothing when a member leaves, so it is asked this often about each player.
MEMBERSHIP_LIFE = timedelta(minutes=10)
# A request waits this long for the answer. One that comes later ends the sign-in then.
_MEMBERSHIP_WAIT_SECONDS = 1
# Longer than a lobby and the longest race together, or any pause for thought.
_STILL_PLAYING = timedelta(hours=1)

# After one of these the token is of no more use.
ENDINGS: frozenset[Reason] = frozenset(
    {
        SignInReason.BAD_LINK,
        SignInReason.LINK_EXPIRED,
        SignInReason.SIGNED_OUT,
        SignInReason.LEFT_SERVER,
    }
)


@dataclass(frozen=True, slots=True)
class SignIn:
    ticket: Ticket
    player: Player


class SignIns:
    def __init__(self, app: App, links: Links) -> None:
        self._app = app
        self.links = links
        # By server and user.
        self._asked = TTLCache[tuple[int, int], bool, datetime](math.inf, MEMBERSHIP_LIFE, app.now)
        self._asking: set[asyncio.Task[bool]] = set()

    async def issue(self, player: Player, target: Target | None = None) -> str:
        """A token for a player who has been identified by some other means than a link."""
        await self._app.batched(lambda uow: player_store.ensure(uow.db, player))
        return self.links.token(player, target or Target(TargetType.HOME))

    async def verify(self, ticket: Ticket) -> SignIn:
        """Refuses, with one of `ENDINGS`, a ticket that is no longer good."""
        sign_in = await self.verify_stored(ticket)
        await self.require_membership(sign_in)
        return sign_in

    async def verify_stored(self, ticket: Ticket) -> SignIn:
        """As `verify`, but it never waits for Discord."""
        uow, server_id, user_id = self._app.read(), ticket.server_id, ticket.user_id
        if ticket.has_expired(uow.now):
            since = uow.now - _STILL_PLAYING
            is_playing = await player_store.has_played_since(uow.db, server_id, user_id, since)
            ticket.require_unexpired(uow.now, OVERTIME if is_playing else timedelta())
        subjects = _link(ticket), _member(server_id, user_id), _user(user_id)
        ended_at = await sign_in_store.latest(uow.db, *subjects)
        player = await player_store.get(uow.db, server_id, user_id)
        if player is None or (ended_at and ticket.issued_at <= ended_at):
            raise RefusedError(SignInReason.SIGNED_OUT)
        return SignIn(ticket, player)

    async def require_membership(self, sign_in: SignIn) -> None:
        """Nobody is shut out because Discord cannot be reached."""
        if not self._is_due_for_asking(sign_in.ticket):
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

    def _is_due_for_asking(self, ticket: Ticket) -> bool:
        now, key = self._app.now(), (ticket.server_id, ticket.user_id)
        # Only a member is given a link, so a fresh one needs no asking.
        is_fresh = now - ticket.issued_at < MEMBERSHIP_LIFE
        if is_fresh or ticket.server_id == NO_SERVER or self._asked.get(key):
            return False
        self._asked[key] = True
        return True


async def ask_access(app: App, player: Player, channel_id: int | None = None) -> Access:
    """Ask Discord about a player. One who has left the server is signed out of it, and refused."""
    access = await app.part(Chat).access(player, channel_id)
    if access is Access.LEFT_SERVER:
        await _end(app, player, _member(player.server_id, player.user_id))
        raise RefusedError(SignInReason.LEFT_SERVER)
    return access


async def sign_out(app: App, sign_in: SignIn) -> None:
    """End one link, in every browser that has it."""
    await _end(app, sign_in.player, _link(sign_in.ticket))


async def sign_out_everywhere(app: App, user_id: int) -> None:
    async with app.transaction() as uow:
        await end_all(uow, user_id)


async def end_all(uow: UnitOfWork, user_id: int) -> None:
    """End every link that a person has been given so far, in every server."""
    for server_id in await data_store.server_ids(uow.db, user_id):
        uow.changed.add(events.games_of(server_id, user_id))
    await sign_in_store.add(uow.db, _user(user_id), uow.now)


async def last_ended_all(uow: UnitOfWork, user_id: int) -> datetime | None:
    return await sign_in_store.latest(uow.db, _user(user_id))


async def forget_sign_outs(app: App) -> None:
    async with app.transaction() as uow:
        await sign_in_store.forget_before(uow.db, uow.now - LINK_LIFE - OVERTIME)


async def _end(app: App, player: Player, subject: str) -> None:
    async def end(uow: UnitOfWork) -> None:
        await sign_in_store.add(uow.db, subject, uow.now)
        uow.changed.add(events.games_of(player.server_id, player.user_id))

    await app.batched(end)


def _link(ticket: Ticket) -> str:
    return f"link {ticket.signature}"


def _member(server_id: int, user_id: int) -> str:
    return f"member {server_id} {user_id}"


def _user(user_id: int) -> str:
    return f"user {user_id}"
