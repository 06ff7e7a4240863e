"""Live scoreboards. A race is read once for each change, however many are watching it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.core import events
from bot.core.app import App
from bot.core.database.errors import StoreError
from bot.core.refusals import RefusedError
from bot.features.leaderboards.rules import Row
from bot.features.races import states as race_states
from bot.features.races.states import Phase, RaceState
from bot.play.scores.model import Score

# Changes are gathered for longer the more people are watching, so that a move costs about the
# same however many race: 200 viewers are sent one scoreboard a second.
_GAP_SECONDS_PER_VIEWER = 0.005
_LEAST_GAP_SECONDS, _MOST_GAP_SECONDS = 0.2, 2
_TURN_SECONDS = 0.001

log = logging.getLogger(__name__)


class Rematch(NamedTuple):
    race_id: int
    phase: Phase
    user_ids: frozenset[int]


@dataclass(frozen=True, slots=True, eq=False)
class Scoreboard:
    """It is compared by identity, so that a front end can cache what it makes of one."""

    state: RaceState
    # Best first, or before the start in order of joining and with rank 0.
    rows: list[Row]
    index_by_user: dict[int, int]
    entrant_ids: frozenset[int]
    rematch: Rematch | None

    def shows_the_same_as(self, other: "Scoreboard") -> bool:
        return (self.state, self.rematch) == (other.state, other.rematch)

    @property
    def deadline(self) -> datetime | None:
        """When the clock alone will change the phase, or a pacer's score."""
        race, phase = self.state.race, self.state.phase
        if phase.is_final:
            return None
        if race.contest is None:
            return race.expires_at
        if phase is Phase.COUNTDOWN:
            return race.contest.opens_at
        return (self.state.pacer and self.state.pacer.next_move_at) or race.contest.closes_at


async def load_scoreboard(app: App, server_id: int, race_id: int) -> Scoreboard:
    state = await race_states.watch(app, server_id, race_id)
    rows = state.rows
    if state.phase not in (Phase.RUNNING, Phase.OVER):
        rows = [Row(0, Score(each.user_id, each.name, 0, False)) for each in state.entrants]
    rematch = None
    if state.race.rematch_id and (
        race := await race_states.open_rematch_of(app, server_id, race_id)
    ):
        following = await race_states.watch(app, server_id, race.id)
        rematch = Rematch(race.id, following.phase, _entrant_ids(following))
    index_by_user = {row.score.user_id: index for index, row in enumerate(rows)}
    return Scoreboard(state, rows, index_by_user, _entrant_ids(state), rematch)


class Turns:
    """Keeps the scoreboards of all the races together from holding up moves."""

    def __init__(self) -> None:
        self.viewers = 0
        self._turns = asyncio.Lock()

    async def take_turn(self) -> None:
        """Scores are read and sent one at a time, so that no move waits behind a burst of them."""
        async with self._turns:
            await asyncio.sleep(_TURN_SECONDS)


class Feed:
    """One race's latest scoreboard. Each viewer's event is set when that changes."""

    scoreboard: Scoreboard

    def __init__(
        self, app: App, server_id: int, race_id: int, turns: Turns, poll_seconds: float
    ) -> None:
        self.turns = turns
        self.viewers: set[asyncio.Event] = set()
        self._app = app
        self._race = server_id, race_id
        self._poll_seconds = poll_seconds
        self._loading = asyncio.Lock()
        self._is_loaded = False
        self._changed = app.events.listen({events.races_in(server_id)})
        self._task: asyncio.Task[None] | None = None

    async def catch_up(self) -> None:
        """For a new viewer, who may have just joined and should see that."""
        async with self._loading:
            if not self._is_loaded or self._changed.is_set() or self._until_deadline(1) <= 0:
                await self._load()
        self._task = self._task or asyncio.create_task(self._follow())

    def close(self) -> None:
        self._app.events.forget(self._changed)
        if self._task:
            self._task.cancel()

    async def _follow(self) -> None:
        while True:
            # A lobby changes seldom, so it need not wait for the crowd in other races.
            is_running = self.scoreboard.state.phase is Phase.RUNNING
            viewers = self.turns.viewers if is_running else len(self.viewers)
            gap = max(_LEAST_GAP_SECONDS, viewers * _GAP_SECONDS_PER_VIEWER)
            await asyncio.sleep(self._until_deadline(min(gap, _MOST_GAP_SECONDS)))
            with suppress(TimeoutError):
                async with asyncio.timeout(self._until_deadline(self._poll_seconds)):
                    await self._changed.wait()
                    if is_running:
                        await self.turns.take_turn()
            try:
                async with self._loading:
                    await self._load()
            except (RefusedError, StoreError) as error:
                log.warning("A race's scoreboard could not be read: %s", error)
                await asyncio.sleep(self._poll_seconds)

    async def _load(self) -> None:
        self._changed.clear()
        latest = await load_scoreboard(self._app, *self._race)
        if not (self._is_loaded and latest.shows_the_same_as(self.scoreboard)):
            self.scoreboard, self._is_loaded = latest, True
            for viewer in self.viewers:
                viewer.set()

    def _until_deadline(self, most: float) -> float:
        deadline = self.scoreboard.deadline
        return min(most, (deadline - self._app.now()).total_seconds()) if deadline else most


class Scoreboards:
    """The feeds of the races that somebody is watching. Polling finds another process's moves."""

    def __init__(self, app: App, poll_seconds: float) -> None:
        self._app = app
        self._poll_seconds = poll_seconds
        self._turns = Turns()
        self._feeds: dict[tuple[int, int], Feed] = {}

    @asynccontextmanager
    async def watch(
        self, server_id: int, race_id: int, changed: asyncio.Event
    ) -> AsyncIterator[Feed]:
        key = server_id, race_id
        if key not in self._feeds:
            self._feeds[key] = Feed(self._app, server_id, race_id, self._turns, self._poll_seconds)
        feed = self._feeds[key]
        feed.viewers.add(changed)
        self._turns.viewers += 1
        try:
            await feed.catch_up()
            yield feed
        finally:
            feed.viewers.remove(changed)
            self._turns.viewers -= 1
            if not feed.viewers:
                self._feeds.pop(key).close()


def _entrant_ids(state: RaceState) -> frozenset[int]:
    return frozenset(each.user_id for each in state.entrants)
