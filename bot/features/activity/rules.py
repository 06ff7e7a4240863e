"""The page as a Discord Activity: what is remembered between a press and the page's requests.

Discord's launch carries no data, so a player's choice of game waits here for their page. All of
this is in memory. A restart loses nothing that one more press does not bring back.
"""

import asyncio
import math
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from cachetools import TTLCache

from bot.core.app import App
from bot.core.rate_limits import RateLimiter
from bot.core.refusals import RefusedError, or_refuse
from bot.features.activity.refusals import ActivityReason
from bot.features.groups import rules as group_rules
from bot.features.sign_in.links import Target
from bot.play.players.model import Player

# Long enough to read Discord's consent form.
CHOICE_LIFE = timedelta(minutes=5)
# Discord is asked this often whether a player is still in an instance.
PRESENCE_LIFE = timedelta(minutes=10)
# Counted from the last request of any of its pages.
_INSTANCE_LIFE = timedelta(hours=1)
# How often a player may have the bot ask Discord where they are: so many at once, then so many a
# second. Discord limits the bot's requests as a whole, so more would delay posts and races.
LOOKUPS_PER_PLAYER = (5, 1 / 20)


class Location(NamedTuple):
    """Where an instance runs. A direct message has no server."""

    server_id: int | None
    channel_id: int


@dataclass(frozen=True, slots=True)
class Visitor:
    player: Player
    location: Location
    access_token: str = field(repr=False)
    # The language of their Discord, as a tag such as `ko`.
    locale: str | None = None


class Login(Protocol):
    """What only Discord can say. `bot/discord/activity.py` asks it. Both raise `RefusedError`."""

    client_id: int

    async def identify(self, code: str, instance_id: str) -> Visitor:
        """Whom a one-time code belongs to, if they are in that instance."""

    async def locate(self, user_id: int, instance_id: str) -> Location:
        """Where an instance is, if the user is in it."""


class Choice(NamedTuple):
    target: Target
    channel_id: int


@dataclass(slots=True)
class Instance:
    """One running Activity, which everybody who opens it in that channel shares."""

    # The first player whom the bot saw there.
    opened_by: int
    race_id: int | None = None
    # Two players who tap at once must end up in one lobby.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Activity:
    """The operator's `client_secret` asks for it, and the Discord client then sets its `login`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.client_secret: str | None = None
        self.login: Login | None = None
        self._clock = clock = app.now
        self._lookups = RateLimiter(*LOOKUPS_PER_PLAYER)
        self._choices = TTLCache[tuple[int, int], Choice, datetime](math.inf, CHOICE_LIFE, clock)
        self._presences = TTLCache[tuple[int, str], Location, datetime](
            math.inf, PRESENCE_LIFE, clock
        )
        self._instances = TTLCache[str, Instance, datetime](math.inf, _INSTANCE_LIFE, clock)

    @property
    def is_on(self) -> bool:
        return self.login is not None

    def required_login(self) -> Login:
        return or_refuse(self.login, ActivityReason.ACTIVITY_OFF)

    def choose(self, player: Player, choice: Choice) -> None:
        self._choices[player.server_id, player.user_id] = choice

    def take_choice(self, player: Player, channel_id: int | None = None) -> Target | None:
        """With a `channel_id`, a choice made elsewhere is left for the page that it launches."""
        key = player.server_id, player.user_id
        choice = self._choices.get(key)
        if choice is None or channel_id not in (None, choice.channel_id):
            return None
        self._choices.pop(key, None)
        return choice.target

    async def identify(self, code: str, instance_id: str) -> Visitor:
        visitor = await self.required_login().identify(code, instance_id)
        place_id = visitor.location.server_id or visitor.location.channel_id
        # Only a command can begin a group, as an instance does not say whose DM it is in.
        if await group_rules.is_open_group(self._app, place_id):
            visitor = replace(visitor, player=replace(visitor.player, server_id=place_id))
            await group_rules.enter(self._app, place_id)
            await group_rules.join(self._app, visitor.player)
        self._presences[visitor.player.user_id, instance_id] = visitor.location
        self.instance(instance_id, visitor.player.user_id)
        return visitor

    async def locate(self, player: Player, instance_id: str) -> Location:
        """Refuses an instance that the player is not in, or that is in another server."""
        key = player.user_id, instance_id
        location = self._presences.get(key)
        if location is None:
            self._lookups.spend(player.user_id, self._clock())
            location = await self.required_login().locate(*key)
            self._presences[key] = location
        if (location.server_id or location.channel_id) != player.server_id:
            raise RefusedError(ActivityReason.NOT_IN_INSTANCE)
        return location

    def instance(self, instance_id: str, user_id: int) -> Instance:
        """Remember an instance. Only for one that Discord has said this user is in."""
        instance = self._instances.get(instance_id) or Instance(opened_by=user_id)
        self._instances[instance_id] = instance
        return instance

    def races_outside(self, instance: Instance) -> set[int]:
        """The ids of the races of other instances, which are other groups."""
        others = (each for each in self._instances.values() if each is not instance)
        return {each.race_id for each in others if each.race_id}

    def opener_of(self, instance_id: str) -> int | None:
        """None for an id that Discord has never named to the bot, such as an invented one."""
        instance = self._instances.get(instance_id)
        return instance.opened_by if instance else None
