"""Posting in the game channel for a player who is on the page.

The bot lends nobody its own permissions: before each post, Discord is asked whether the player
could have posted there.
"""

from collections.abc import Set
from enum import Enum, auto

from bot.core.app import App
from bot.core.rate_limits import RateLimiter
from bot.core.refusals import RefusedError
from bot.features.matches import challenges
from bot.features.matches import rules as match_rules
from bot.features.matches.challenges import Made
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.races.model import Race
from bot.features.sharing import rules as sharing_rules
from bot.features.sign_in.rules import ask_access
from bot.play.games.views import GameView
from bot.play.places import store as place_store
from bot.play.places.chat import Access, Chat
from bot.play.places.model import PlaceType
from bot.play.players.model import Player

# A burst of posts, and then so many a second.
POSTS_PER_PLAYER = (4, 1 / 60)
POSTS_PER_SERVER = (20, 1 / 10)


class NotPosted(Enum):
    NO_CHANNEL = auto()
    ALREADY_SHARED = auto()
    TOO_OFTEN = auto()
    MEMBER_MAY_NOT = auto()
    BOT_MAY_NOT = auto()
    UNREACHABLE = auto()


_OBSTACLES = {
    Access.MEMBER_MAY_NOT_POST: NotPosted.MEMBER_MAY_NOT,
    Access.BOT_MAY_NOT_POST: NotPosted.BOT_MAY_NOT,
    Access.UNKNOWN: NotPosted.UNREACHABLE,
}


class GameChannel:
    """Each method says why it did not post, or None. What was asked for happens all the same."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._by_player = RateLimiter(*POSTS_PER_PLAYER)
        self._by_server = RateLimiter(*POSTS_PER_SERVER)

    async def join_or_open(
        self, player: Player, minutes: int | None = None, avoiding: Set[int] = frozenset()
    ) -> tuple[Race, NotPosted | None]:
        """A waiting lobby that the player can see, unless its id is one to avoid, or a new one."""
        app, server_id = self._app, player.server_id
        waiting = await race_states.waiting_lobbies(app.read(), server_id)
        # Somebody may be opening one in the game channel at this moment.
        game_channel = (await place_store.get(app.read().db, server_id)).channel_id
        asked = set(filter(None, (game_channel, *(race.channel_id for race in waiting))))
        seen = await app.part(Chat).visible_channels(player, asked) if asked else set()
        channel_id = obstacle = None

        def suits(race: Race) -> bool:
            is_seen = race.channel_id in (None, channel_id, *seen)
            return is_seen and minutes in (None, race.minutes) and race.id not in avoiding

        if not any(map(suits, waiting)):
            channel_id, obstacle = await self._channel_for(player)
        length = race_rules.ORIGINAL_MINUTES if minutes is None else minutes
        lobby = await race_rules.open_lobby(app, player, channel_id, length, suits)
        return lobby, None if lobby.channel_id else obstacle

    async def rematch(self, player: Player, race_id: int) -> tuple[Race, NotPosted | None]:
        """It is posted where the race before it was, since that is where its players are."""
        app, server_id = self._app, player.server_id
        before = await race_states.watch(app, server_id, race_id)
        channel_id = obstacle = None
        if before.phase.is_final and not before.rematch:
            channel_id, obstacle = await self._channel_for(player, before.race.channel_id)
        return await race_rules.rematch(app, player, race_id, channel_id), obstacle

    async def challenge(
        self, host: Player, rival: Player | None, after_game: int | None
    ) -> tuple[Made, NotPosted | None]:
        channel_id, obstacle = await self._channel_for(host)
        made = await challenges.make(self._app, host, rival, channel_id, after_game=after_game)
        return made, obstacle

    async def challenge_again(self, player: Player, match_id: int) -> tuple[Made, NotPosted | None]:
        before = await match_rules.get(self._app.read(), player.server_id, match_id)
        channel_id, obstacle = await self._channel_for(player, before.channel_id)
        return await challenges.rematch(self._app, player, match_id, channel_id), obstacle

    async def share(self, player: Player, view: GameView, streak: int) -> NotPosted | None:
        channel_id, obstacle = await self._channel_for(player)
        if channel_id is None:
            return obstacle
        try:
            await sharing_rules.claim(self._app, view.record)
        except RefusedError:
            return NotPosted.ALREADY_SHARED
        delivered = await self._app.part(Chat).share(player, view, streak, channel_id)
        await sharing_rules.record_delivery(self._app, view.record, delivered)
        return None if delivered else NotPosted.UNREACHABLE

    async def _channel_for(
        self, player: Player, preferred: int | None = None
    ) -> tuple[int, None] | tuple[None, NotPosted]:
        uow, server_id = self._app.read(), player.server_id
        channel_id = preferred or (await place_store.get(uow.db, server_id)).channel_id
        # A server that has removed the bot keeps its channel, in case it invites it back.
        if channel_id is None or await place_store.type_of(uow.db, server_id) is PlaceType.GROUP:
            return None, NotPosted.NO_CHANNEL
        try:
            self._by_player.spend(player.user_id, uow.now)
            self._by_server.spend(server_id, uow.now)
        except RefusedError:
            return None, NotPosted.TOO_OFTEN
        access = await ask_access(self._app, player, channel_id)
        return (channel_id, None) if access is Access.ALLOWED else (None, _OBSTACLES[access])
