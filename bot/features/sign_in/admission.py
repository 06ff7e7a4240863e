"""How a browser comes to be signed in. It holds one person, in any number of places.

The browser makes its own key, and stores it before it sends a link. So if the answer is lost, it
asks again and is found to be signed in. A key is never used for a second sign-in, in case it was
copied during the first: the browser offers a spare, which is taken unless it is signed in already.
"""

import secrets
from dataclasses import dataclass, field

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.core.text import names
from bot.features.sign_in import rules as sign_in_rules
from bot.features.sign_in import store as sign_in_store
from bot.features.sign_in.links import Links, Target, TargetType, Ticket
from bot.features.sign_in.model import SIGN_IN_LIFE, SignIn, Token
from bot.features.sign_in.refusals import SignInReason
from bot.play.places import store as place_store
from bot.play.places.model import PlaceType
from bot.play.players import store as player_store
from bot.play.players.model import Player


@dataclass(frozen=True, slots=True)
class Keys:
    held: str | None = field(repr=False)
    spare: str | None = field(repr=False)


async def redeem(app: App, ticket: Ticket, keys: Keys, *, switch: bool = False) -> Token:
    """A browser that is signed in as the link's player needs the link only to show the way."""

    async def work(uow: UnitOfWork) -> Token:
        present = await _sign_ins(uow, keys)
        own = [each for each in present if each.player.user_id == ticket.user_id]
        try:
            player = await _admitted_by(uow, ticket)
        except RefusedError:
            if token := _token_for(own, ticket.server_id):
                return token
            raise
        if present and not own:
            if not switch:
                raise _asking_to_switch(present[0].player, player)
            await sign_in_rules.end_browser(uow, present[0].token.browser)
        browser = own[0].token.browser if own else keys.spare
        if browser is None:
            raise RefusedError(SignInReason.NOT_SIGNED_IN)
        if not own:
            # Whatever has lapsed under this key must not come back with it.
            await sign_in_rules.end_browser(uow, browser)
        await sign_in_store.mark_used(uow.db, ticket.signature, ticket.expires_at)
        await sign_in_store.enter(uow.db, browser, player, ticket.issued_at, uow.now)
        return Token(browser, ticket.server_id)

    return await app.batched(work)


async def resume(app: App, keys: Keys, place: int | None, *, or_any: bool) -> Token:
    """For a browser that comes with no link."""
    uow = app.read()
    present = await _sign_ins(uow, keys)
    if not present:
        raise RefusedError(SignInReason.NOT_SIGNED_IN)
    if token := _token_for(present, place):
        return token
    if not or_any:
        raise RefusedError(SignInReason.NEW_PLACE)

    def is_unusable(each: SignIn) -> bool:
        return each.lapse(uow.now) is not None or sign_in_rules.is_shut_out(app, each)

    return min(present, key=is_unusable).token


async def issue(app: App, player: Player) -> Token:
    """For a player who has been identified by some other means than a link."""
    browser = secrets.token_hex(16)

    async def work(uow: UnitOfWork) -> None:
        await player_store.ensure(uow.db, player)
        if await place_store.type_of(uow.db, player.server_id) is PlaceType.GROUP:
            await player_store.note_use(uow.db, player, uow.now)
        await sign_in_store.enter(uow.db, browser, player, uow.now, uow.now)

    await app.batched(work)
    return Token(browser, player.server_id)


async def another_link(app: App, links: Links, sign_in: SignIn) -> str:
    """A fresh link is taken as proof of membership, so Discord is asked first."""
    await sign_in_rules.ask_access(app, sign_in.player)
    return links.token(sign_in.player, Target(TargetType.HOME))


async def _admitted_by(uow: UnitOfWork, ticket: Ticket) -> Player:
    if uow.now >= ticket.expires_at:
        raise RefusedError(SignInReason.LINK_EXPIRED)
    player = await player_store.get(uow.db, ticket.server_id, ticket.user_id)
    if player is None or await sign_in_store.was_signed_out(uow.db, player, ticket.issued_at):
        raise RefusedError(SignInReason.SIGNED_OUT)
    if await sign_in_store.is_used(uow.db, ticket.signature):
        raise RefusedError(SignInReason.LINK_USED)
    return player


def _asking_to_switch(present: Player, arriving: Player) -> RefusedError:
    """The link is good, and stays unused until the player agrees."""
    shown = names.told_apart([present, arriving])
    return RefusedError(
        SignInReason.OTHER_PLAYER, present=shown[present.user_id], arriving=shown[arriving.user_id]
    )


async def _sign_ins(uow: UnitOfWork, keys: Keys) -> list[SignIn]:
    """The spare has some if it was taken, and word of that was lost."""
    for browser in filter(None, (keys.spare, keys.held)):
        found = (await sign_in_store.of_browser(uow.db, browser)).values()
        if present := [each for each in found if uow.now < each.visited_at + SIGN_IN_LIFE]:
            return present
    return []


def _token_for(sign_ins: list[SignIn], server_id: int | None) -> Token | None:
    return next((each.token for each in sign_ins if each.token.server_id == server_id), None)
