"""What the page needs of Discord. `bot/discord/bridge.py` provides it while the bot is running."""

from collections.abc import Set
from enum import Enum, auto

from bot.core.app import App
from bot.core.refusals import CoreReason, Reason
from bot.play.games.views import GameView
from bot.play.players.model import Player


class Access(Enum):
    """What Discord says of a player, and of their right to post in a channel."""

    ALLOWED = auto()
    MEMBER_MAY_NOT_POST = auto()
    BOT_MAY_NOT_POST = auto()
    LEFT_SERVER = auto()
    UNKNOWN = auto()


class Chat:
    """These are the answers without Discord: in the demo, and before the bot has connected."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def access(self, player: Player, channel_id: int | None = None) -> Access:
        """Asks Discord afresh. Without a channel, every member is allowed."""
        return Access.UNKNOWN

    async def visible_channels(self, player: Player, channel_ids: Set[int]) -> set[int]:
        """Those that the player is known to be able to see. It is cheap enough to poll."""
        return set()

    async def why_not_grant(self, author: Player, role_id: int) -> Reason | None:
        """Why this member cannot have the bot give the role as a prize."""
        return CoreReason.NOT_A_MEMBER

    def place_name(self, server_id: int) -> str | None:
        """Known only for a server that the bot is in."""
        return None

    async def share(self, player: Player, view: GameView, streak: int, channel_id: int) -> bool:
        """Post a result's card. False if it could not be sent."""
        return False

    def game_changed(self, game_id: int, *, is_over: bool) -> None:
        """The game has moved on outside chat, so the player's board there is out of date."""
