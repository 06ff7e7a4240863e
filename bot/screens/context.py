"""Who is asking, and from where: the first argument of every handler."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NewType

from bot.core.app import App
from bot.core.permissions import Permission
from bot.core.refusals import CoreReason, Reason, RefusedError
from bot.features.sign_in.links import Dragging
from bot.i18n import ENGLISH, Language
from bot.play.contests import scheduled
from bot.play.places.model import PlaceType
from bot.play.players.model import Player

ChannelId = NewType("ChannelId", int)


@dataclass(frozen=True, slots=True)
class Role:
    id: int
    mentionable: bool


@dataclass(frozen=True, slots=True)
class Context:
    app: App
    player: Player
    channel_id: int
    manages_server: bool
    # The permissions that the bot lacks to post a board in a channel.
    missing_permissions: Callable[[int], list[Permission]]
    # Whether the bot may ping, in a channel, a role that is not mentionable.
    may_ping_any_role: Callable[[int], bool] = lambda _: True
    # Whether the player may time other members out.
    moderates: bool = False
    place_type: PlaceType = PlaceType.SERVER
    # A group DM, or one between two people. It has no managers.
    in_private_chat: bool = False
    # Why the bot will not play in this group, if it will not.
    shut_out: Reason | None = None
    # Whether the player may send messages here. The bot posts nothing for one who may not.
    may_post: bool = True
    role_exists: Callable[[int], bool] = lambda _: True
    # Discord lets a command name any account. These are among those that this one names.
    bots: frozenset[int] = frozenset()
    outsiders: frozenset[int] = frozenset()
    # A terminal shows a board at once, so a clock may be started from it.
    in_terminal: bool = False
    # That of the player's Discord or terminal, which they read unless they have chosen another.
    device_language: Language = ENGLISH
    dragging: Dragging = Dragging.OFF

    @property
    def bot_is_member(self) -> bool:
        """Where it is not, the bot can only answer: it posts and edits nothing by itself."""
        return self.place_type is not PlaceType.GROUP

    @property
    def can_drag(self) -> bool:
        return self.dragging in (Dragging.ON, Dragging.TEMPORARY)

    @property
    def may_audit(self) -> bool:
        return self.manages_server or self.moderates

    def require_moderator(self) -> None:
        scheduled.require_server(self.player.server_id)
        if not self.may_audit:
            raise RefusedError(CoreReason.NEEDS_MODERATOR)

    def require_manager(self) -> None:
        scheduled.require_server(self.player.server_id)
        if not self.manages_server:
            raise RefusedError(CoreReason.NEEDS_MANAGER)

    def require_bot_is_member(self) -> None:
        scheduled.require_server(self.player.server_id)
        if not self.bot_is_member:
            raise RefusedError(CoreReason.NOT_A_MEMBER)

    def require_can_post(self, channel_id: int) -> None:
        self.require_bot_is_member()
        if missing := self.missing_permissions(channel_id):
            raise RefusedError(
                CoreReason.MISSING_PERMISSIONS, permissions=missing, channel_id=channel_id
            )

    def channel_to_post_in(self) -> int | None:
        """This one, if the bot may post here for this player. It refuses if it lacks permission."""
        if not (self.may_post and self.bot_is_member):
            return None
        self.require_can_post(self.channel_id)
        return self.channel_id
