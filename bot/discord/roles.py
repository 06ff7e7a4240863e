"""Giving and taking an event's role, and deciding whether it may be a prize at all."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.guilds import GuildTracker
from bot.features.matches import roles as role_rules
from bot.features.matches.refusals import RoleReason
from bot.features.matches.roles import RoleError

# Discord's own list holds only those that need two-factor authentication.
_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    mention_everyone=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)
_BY_CODE: dict[int, RoleReason] = {
    ErrorCode.UNKNOWN_ROLE: RoleReason.GONE,
    ErrorCode.UNKNOWN_MEMBER: RoleReason.WINNER_LEFT,
    ErrorCode.UNKNOWN_USER: RoleReason.WINNER_LEFT,
}

_Answer = TypeVar("_Answer")

log = logging.getLogger(__name__)


def why_not_grant(author: discord.Member, role_id: int) -> RoleReason | None:
    guild = author.guild
    role = guild.get_role(role_id)
    if role is None:
        return RoleReason.GONE
    if role.is_default() or role.managed:
        return RoleReason.NOT_ASSIGNABLE
    if _has_power(role):
        return RoleReason.HAS_POWER
    is_senior = author.guild_permissions.manage_roles and author.top_role > role
    if not (is_senior or author.id == guild.owner_id):
        return RoleReason.AUTHOR_MAY_NOT
    return _why_bot_cannot(role)


def _has_power(role: discord.Role) -> bool:
    """A power that everyone has already is none of the role's."""
    granted = [role.permissions & ~role.guild.default_role.permissions]
    granted += [channel.overwrites_for(role).pair()[0] for channel in role.guild.channels]
    return any((each & _MODERATING).value for each in granted)


def _why_bot_cannot(role: discord.Role) -> RoleReason | None:
    if not role.guild.me.guild_permissions.manage_roles:
        return RoleReason.BOT_MAY_NOT
    return None if role.is_assignable() else RoleReason.ABOVE_BOT


class EventRoles:
    def __init__(self, tracker: GuildTracker, app: App, background: Background) -> None:
        self._tracker = tracker
        self._app = app
        self._background = background

    async def tick(self) -> None:
        for match in await role_rules.due(self._app):
            name = f"Handing over role {match.role_id}"
            if match.role_id and not self._background.is_busy(name):
                guild = self._tracker.guild(match.server_id)
                role = _ServerRole(guild, match.role_id, self._background)
                self._background.start(name, partial(role_rules.hand_over, self._app, match, role))


class _ServerRole:
    """The cache is asked first, as refused requests count towards a ban of the bot's address."""

    def __init__(self, guild: discord.Guild | None, role_id: int, background: Background) -> None:
        self._guild = guild
        self._role_id = role_id
        self._background = background

    async def require_grantable(self, author_id: int | None) -> None:
        role = self._role()
        if author_id is None:
            raise RoleError(RoleReason.AUTHOR_GONE)
        try:
            author = await self._member(author_id)
        except RoleError as error:
            if error.reason is RoleReason.WINNER_LEFT:
                raise RoleError(RoleReason.AUTHOR_GONE) from None
            raise
        if problem := why_not_grant(author, role.id):
            raise RoleError(problem)

    async def is_held_by(self, user_id: int) -> bool:
        return (await self._member(user_id)).get_role(self._role_id) is not None

    async def give(self, user_id: int) -> None:
        member = await self._member(user_id)
        await self._ask(partial(member.add_roles, self._role()))

    async def take(self, user_id: int) -> None:
        role = self._role()
        if problem := _why_bot_cannot(role):
            raise RoleError(problem)
        member = await self._member(user_id)
        await self._ask(partial(member.remove_roles, role))

    def _role(self) -> discord.Role:
        if self._guild is None:
            raise RoleError(RoleReason.UNREACHED)
        if role := self._guild.get_role(self._role_id):
            return role
        raise RoleError(RoleReason.GONE)

    async def _member(self, user_id: int) -> discord.Member:
        return await self._ask(partial(self._role().guild.fetch_member, user_id))

    async def _ask(self, request: Callable[[], Awaitable[_Answer]]) -> _Answer:
        await self._background.pace()
        try:
            return await request()
        except discord.Forbidden as error:
            raise RoleError(RoleReason.BOT_MAY_NOT) from error
        except REQUEST_FAILURES as error:
            reason = _BY_CODE.get(getattr(error, "code", 0), RoleReason.UNREACHED)
            if reason is RoleReason.UNREACHED:
                log.warning("Role %d could not be handed over: %r", self._role_id, error)
            raise RoleError(reason) from error
