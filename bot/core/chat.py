"""What the page needs of Discord. `bot/discord/bridge.py` provides it while the bot is running."""

from collections.abc import Set
from enum import Enum, auto
from typing import TYPE_CHECKING, Protocol

from bot.play.players.model import Player

if TYPE_CHECKING:
    from bot.play.games.views import GameView


class Access(Enum):
    """What Discord says of a player, and of their right to post in a channel."""

    ALLOWED = auto()
    MEMBER_MAY_NOT_POST = auto()
    BOT_MAY_NOT_POST = auto()
    LEFT_SERVER = auto()
    UNKNOWN = auto()


class Chat(Protocol):
    async def access(self, player: Player, channel_id: int | None = None) -> Access:
        """Asks Discord afresh. Without a channel, every member is allowed."""

    async def visible_channels(self, player: Player, channel_ids: Set[int]) -> set[int]:
        """Those that the player is known to be able to see. It is cheap enough to poll."""

    async def share(self, player: Player, view: "GameView", streak: int, channel_id: int) -> bool:
        """Post a result's card. False if it could not be sent."""

    def game_changed(self, game_id: int, *, is_over: bool) -> None:
        """The game has moved on outside chat, so the player's board there is out of date."""


class NoChat:
    """For the demo, and for a bot that has not connected yet."""

    async def access(self, player: Player, channel_id: int | None = None) -> Access:
        return Access.UNKNOWN

    async def visible_channels(self, player: Player, channel_ids: Set[int]) -> set[int]:
        return set()

    async def share(self, player: Player, view: "GameView", streak: int, channel_id: int) -> bool:
        return False

    def game_changed(self, game_id: int, *, is_over: bool) -> None:
        pass
