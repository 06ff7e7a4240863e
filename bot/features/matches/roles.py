"""An event's role belongs to the winners of the last event that gave it.

Whatever changes a trophy asks for a look, and a look compares the role's holders with those
winners. So a close, a strike, an erasure and a crash halfway all end the same way.
"""

from datetime import timedelta
from typing import Protocol

from bot.core.app import App, UnitOfWork
from bot.features.matches import message_store, role_store, table_store
from bot.features.matches import store as match_store
from bot.features.matches.model import Match
from bot.features.matches.refusals import RoleReason

_LOOKED_AT_ONCE = 20
_RETRY_UNREACHED = timedelta(minutes=1)
_RETRY = timedelta(minutes=15)
# An admin has this long to put right whatever stopped the role.
_GIVE_UP_AFTER = timedelta(days=7)


class RoleError(Exception):
    def __init__(self, reason: RoleReason) -> None:
        super().__init__(reason.name)
        self.reason = reason


class ServerRole(Protocol):
    """One role in Discord. Each method raises `RoleError` if it cannot be done."""

    async def require_grantable(self, author_id: int | None) -> None: ...
    async def is_held_by(self, user_id: int) -> bool: ...
    async def give(self, user_id: int) -> None: ...
    async def take(self, user_id: int) -> None: ...


async def due(app: App) -> list[Match]:
    return await role_store.due(app.read().db, app.now(), _LOOKED_AT_ONCE)


async def hand_over(app: App, listed: Match, role: ServerRole) -> None:
    db = app.read().db
    match = await match_store.get(db, listed.server_id, listed.id) or listed
    won, grants = await role_store.last_won(db, match), await role_store.grants(db, match)
    winners = [each.user_id for each in await table_store.trophies(db, won)] if won else []
    problems = []
    for user_id, grant in grants.items():
        if user_id not in winners:
            problems.append(await _take(app, match, role, user_id, is_erased=grant.erased))
    for user_id in winners:
        held = grants.get(user_id)
        if won and not (held and held.won_in == won.id):
            problems.append(await _give(app, won, role, user_id, was_given=held is not None))
    await _record(app, match, won or match, [each for each in problems if each])


async def _take(
    app: App, match: Match, role: ServerRole, user_id: int, *, is_erased: bool
) -> RoleReason | None:
    problem = None
    try:
        await role.take(user_id)
    except RoleError as error:
        if error.reason not in (RoleReason.GONE, RoleReason.WINNER_LEFT):
            problem = error.reason
    if problem is None or (is_erased and problem is not RoleReason.UNREACHED):
        async with app.transaction() as uow:
            await role_store.remove(uow.db, match, user_id)
            uow.db.has_erased |= is_erased
    return problem


async def _give(
    app: App, won: Match, role: ServerRole, user_id: int, *, was_given: bool
) -> RoleReason | None:
    try:
        await role.require_grantable(won.host_id)
        if not await role.is_held_by(user_id):
            # Noted first, so that a crash leaves no role that would never be taken back.
            async with app.transaction() as uow:
                if not await _still_wins(uow, won, user_id):
                    return None
                await role_store.put(uow.db, won, user_id, is_confirmed=False)
            await role.give(user_id)
        elif not was_given:
            # Somebody else gave it to them, so it is not the bot's to take.
            return None
    except RoleError as error:
        if error.reason is not RoleReason.UNREACHED and not was_given:
            async with app.transaction() as uow:
                await role_store.remove(uow.db, won, user_id)
        return error.reason
    async with app.transaction() as uow:
        await role_store.put(uow.db, won, user_id, is_confirmed=True)
    return None


async def _still_wins(uow: UnitOfWork, won: Match, user_id: int) -> bool:
    return any(each.user_id == user_id for each in await table_store.trophies(uow.db, won))


async def _record(app: App, match: Match, told_in: Match, problems: list[RoleReason]) -> None:
    async with app.transaction() as uow:
        if RoleReason.UNREACHED in problems:
            await role_store.set_due(uow.db, match, uow.now + _RETRY_UNREACHED)
            return
        problem = next(iter(problems), None)
        is_recent = uow.now < match.closes_at + _GIVE_UP_AFTER
        can_be_mended = problem not in (None, RoleReason.GONE) and is_recent
        await role_store.set_due(uow.db, match, uow.now + _RETRY if can_be_mended else None)
        if problem is not told_in.role_problem:
            await role_store.set_problem(uow.db, told_in.id, problem)
            await message_store.outdate(uow.db, told_in.id, uow.now)
