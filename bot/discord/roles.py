"""Giving and taking an event's role, and deciding whether it may be a prize at all."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import discord

from bot.discord.errors import REQUEST_FAILURES, ErrorCode, code_of
from bot.discord.sender import Sender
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
_BY_CODE: dict[int | None, RoleReason] = {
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


async def hand_over_roles(sender: Sender) -> None:
    for match in await role_rules.due(sender.app):
        if match.role_id:
            role = _ServerRole(sender, match.server_id, match.role_id)
            hand_over = partial(role_rules.hand_over, sender.app, match, role)
            sender.start(f"Handing over role {match.role_id}", hand_over)


@dataclass(frozen=True, slots=True)
class _ServerRole:
    """The cache is asked first, as refused requests count towards a ban of the bot's address."""

    sender: Sender
    server_id: int
    role_id: int

    async def require_grantable(self, author_id: int | None) -> None:
        author = await self._member(author_id, RoleReason.AUTHOR_GONE)
        if problem := why_not_grant(author, self.role_id):
            raise RoleError(problem)

    async def is_held_by(self, user_id: int) -> bool:
        return (await self._member(user_id)).get_role(self.role_id) is not None

    async def give(self, user_id: int) -> None:
        await self._change((await self._member(user_id)).add_roles)

    async def take(self, user_id: int) -> None:
        if problem := _why_bot_cannot(self._role()):
            raise RoleError(problem)
        await self._change((await self._member(user_id)).remove_roles)

    def _role(self) -> discord.Role:
        guild = self.sender.tracker.guild(self.server_id)
        if guild and (role := guild.get_role(self.role_id)):
            return role
        raise RoleError(RoleReason.GONE if guild else RoleReason.UNREACHED)

    async def _member(
        self, user_id: int | None, if_gone: RoleReason = RoleReason.WINNER_LEFT
    ) -> discord.Member:
        guild = self._role().guild
        if user_id and (member := await self._ask(self.sender.fetch_member(guild, user_id))):
            return member
        raise RoleError(if_gone)

    async def _change(self, change: Callable[[discord.Role], Awaitable[None]]) -> None:
        await self.sender.pace()
        await self._ask(change(self._role()))

    async def _ask(self, request: Awaitable[_Answer]) -> _Answer:
        try:
            return await request
        except discord.Forbidden as error:
            raise RoleError(RoleReason.BOT_MAY_NOT) from error
        except REQUEST_FAILURES as error:
            reason = _BY_CODE.get(code_of(error), RoleReason.UNREACHED)
            if reason is RoleReason.UNREACHED:
                log.warning("Role %d could not be handed over: %r", self.role_id, error)
            raise RoleError(reason) from error
