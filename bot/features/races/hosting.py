"""Passing a lobby on when its host has gone, so that those who are waiting can start.

Who is there is kept in memory. After a restart everybody is given the longer wait afresh.
"""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from cachetools import TTLCache

from bot.core import events
from bot.core.app import App
from bot.features.races import store as race_store
from bot.features.races.states import Phase, RaceState
from bot.play.players.model import Player

# Long enough for a reload.
GONE_FROM_PAGE = timedelta(seconds=20)
# Chat shows no sign of somebody who is only waiting.
GONE_FROM_CHAT = timedelta(minutes=3)
_OUTLASTS_A_LOBBY = timedelta(hours=1)


class Presence:
    """Its keys are a race's id and a user's."""

    def __init__(self, app: App) -> None:
        self._now = app.now
        self._open_pages = Counter[tuple[int, int]]()
        self._here_until = TTLCache[tuple[int, int], datetime, datetime](
            math.inf, _OUTLASTS_A_LOBBY, app.now
        )
        # They may only have looked away, so they keep a host's rights until they leave.
        self.former_hosts = TTLCache[tuple[int, int], None, datetime](
            math.inf, _OUTLASTS_A_LOBBY, app.now
        )

    def note(self, race_id: int, player: Player, lasts: timedelta = GONE_FROM_CHAT) -> None:
        self._here_until[race_id, player.user_id] = self._now() + lasts

    @contextmanager
    def page_open(self, race_id: int, player: Player) -> Iterator[None]:
        key = race_id, player.user_id
        self._open_pages[key] += 1
        try:
            yield
        finally:
            self._open_pages[key] -= 1
            if not self._open_pages[key]:
                del self._open_pages[key]
            self.note(race_id, player, GONE_FROM_PAGE)

    def is_here(self, race_id: int, player: Player) -> bool:
        key, now = (race_id, player.user_id), self._now()
        until = self._here_until.setdefault(key, now + GONE_FROM_CHAT)
        return key in self._open_pages or now < until


async def take_over_if_gone(app: App, state: RaceState, player: Player) -> None:
    """Make this entrant, who is plainly here, the host of a lobby whose own has gone."""
    host, race = state.host, state.race
    if state.phase is not Phase.LOBBY or host is None or state.is_host(player):
        return
    presence = app.part(Presence)
    if presence.is_here(race.id, host) or not state.has_entered(player):
        return
    async with app.transaction() as uow:
        entrants = await race_store.entrants(uow.db, race)
        # Another entrant may have got there first.
        if entrants and entrants[0].user_id == host.user_id:
            await race_store.put_first(uow.db, race.id, player.user_id)
            presence.former_hosts[race.id, host.user_id] = None
            uow.changed.add(events.races_in(race.server_id))
