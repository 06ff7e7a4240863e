"""Who is asking, and from where."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NewType

from bot.game.arcade import Arcade
from bot.game.refusals import RefusedError, Why
from bot.store.members import Player

ChannelId = NewType("ChannelId", int)


@dataclass(frozen=True, slots=True)
class Role:
    id: int
    pingable: bool


@dataclass(frozen=True, slots=True)
class Caller:
    arcade: Arcade
    player: Player
    channel_id: int
    manages_server: bool
    # The names of the permissions that the bot lacks to post a board in a channel.
    missing_permissions: Callable[[int], list[str]]

    def require_manager(self) -> None:
        if not self.manages_server:
            raise RefusedError(Why.NEEDS_MANAGER)

    def require_can_post(self, channel_id: int) -> None:
        if missing := self.missing_permissions(channel_id):
            raise RefusedError(Why.MISSING_PERMISSIONS, permissions=missing, channel_id=channel_id)
