"""Live scoreboards. A race is read once for each change, however many are watching it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime

from bot.core import events
from bot.core.app import App
from bot.core.database.errors import StoreError
from bot.core.refusals import RefusedError
from bot.features.races import states as race_states
from bot.features.races.states import Phase, RaceState

# Changes are gathered for longer the more people are watching, so that a move costs about the
# same however many race: 200 viewers are sent one scoreboard a second.
_GAP_SECONDS_PER_VIEWER = 0.005
_LEAST_GAP_SECONDS, _MOST_GAP_SECONDS = 0.2, 2
_TURN_SECONDS = 0.001

log = logging.getLogger(__name__)


class Feed:
    """One race's latest state. Each viewer's event is set when that changes."""

    state: RaceState

    def __init__(self, app: App, server_id: int, race_id: int, scoreboards: "Scoreboards") -> None:
        self.scoreboards = scoreboards
        self.viewers: set[asyncio.Event] = set()
        self._app = app
        self._race = server_id, race_id
        self._loading = asyncio.Lock()
        self._is_loaded = False
        self._changed = app.events.listen(events.races_in(server_id))
        self._task: asyncio.Task[None] | None = None

    async def catch_up(self) -> None:
        """For a new viewer, who may have just joined and should see that."""
        async with self._loading:
            if not self._is_loaded or self._changed.is_set() or self._until_deadline(1) <= 0:
                await self._load()
        self._task = self._task or asyncio.create_task(self._follow())

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _follow(self) -> None:
        while True:
            # A lobby changes seldom, so it need not wait for the crowd in other races.
            is_running = self.state.phase is Phase.RUNNING
            viewers = self.scoreboards.viewers if is_running else len(self.viewers)
            gap = max(_LEAST_GAP_SECONDS, viewers * _GAP_SECONDS_PER_VIEWER)
            await asyncio.sleep(self._until_deadline(min(gap, _MOST_GAP_SECONDS)))
            with suppress(TimeoutError):
                async with asyncio.timeout(self._until_deadline(self.scoreboards.poll_seconds)):
                    await self._changed.wait()
                    if is_running:
                        await self.scoreboards.take_turn()
            try:
                async with self._loading:
                    await self._load()
            except (RefusedError, StoreError) as error:
                log.warning("A race's scoreboard could not be read: %s", error)
                await asyncio.sleep(self.scoreboards.poll_seconds)

    async def _load(self) -> None:
        self._changed.clear()
        latest = await race_states.watch(self._app, *self._race)
        if not (self._is_loaded and latest == self.state):
            self.state, self._is_loaded = latest, True
            for viewer in self.viewers:
                viewer.set()

    def _until_deadline(self, most: float) -> float:
        deadline = _deadline(self.state)
        return min(most, (deadline - self._app.now()).total_seconds()) if deadline else most


class Scoreboards:
    """The feeds of the races that somebody is watching. Polling finds another process's moves."""

    def __init__(self, app: App, poll_seconds: float) -> None:
        self._app = app
        self.poll_seconds = poll_seconds
        self._turns = asyncio.Lock()
        self._feeds: dict[tuple[int, int], Feed] = {}

    @property
    def viewers(self) -> int:
        return sum(len(feed.viewers) for feed in self._feeds.values())

    async def take_turn(self) -> None:
        """Scores are read and sent one at a time, so that no move waits behind a burst of them."""
        async with self._turns:
            await asyncio.sleep(_TURN_SECONDS)

    @asynccontextmanager
    async def watch(
        self, server_id: int, race_id: int, changed: asyncio.Event
    ) -> AsyncIterator[Feed]:
        key = server_id, race_id
        if key not in self._feeds:
            self._feeds[key] = Feed(self._app, server_id, race_id, self)
        feed = self._feeds[key]
        feed.viewers.add(changed)
        try:
            await feed.catch_up()
            yield feed
        finally:
            feed.viewers.remove(changed)
            if not feed.viewers:
                self._feeds.pop(key).close()


def _deadline(state: RaceState) -> datetime | None:
    """When the clock alone will change the phase, or a pacer's score."""
    race = state.race
    if state.phase.is_final:
        return None
    if race.contest is None:
        return race.expires_at
    if state.phase is Phase.COUNTDOWN:
        return race.contest.opens_at
    return (state.pacer and state.pacer.next_move_at) or race.contest.closes_at
