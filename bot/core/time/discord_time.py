"""The time by Discord's word, whatever this machine's clock says.

It runs on the steady clock, and is checked with Discord once a minute. A jump in the machine's
clock may be a sleep or a mistake, so the time is then in doubt until Discord has said which.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.time.clock import Clock
from bot.core.time.timekeeping import LEAST_GAP, TICK_SECONDS, Timekeeper

# Clocks that are this close agree.
TOLERANCE = timedelta(seconds=5)
# A paused virtual machine stops both of its clocks, so only Discord can reveal the pause.
ASK_EVERY = timedelta(minutes=1)
# A `Date` leaves out the fraction of its second.
_RESOLUTION = timedelta(seconds=1)
# Drift is taken out at this rate: far faster than a crystal drifts, and 0.12 s in a sprint.
_SLEW = 1 / 1000
_FAR_OUT = timedelta(minutes=1)
_NO_TIME = timedelta()

log = logging.getLogger(__name__)


class _CutOff(NamedTuple):
    noticed_at: datetime
    heard_at: datetime


class DiscordTime(Timekeeper):
    def __init__(self, machine: Clock, steady_seconds: Callable[[], float]) -> None:
        super().__init__(machine)
        self._steady_seconds = steady_seconds
        # The Discord client sets this.
        self.is_connected: Callable[[], bool] = lambda: False
        # What each clock would have said when the steady one stood at zero.
        self._origin = self._machine_origin = machine() - self._steady()
        self._doubts = 0
        self._is_answered = False
        self._confirmed = asyncio.Event()
        self._wake = asyncio.Event()
        self._doubt_arose = asyncio.Event()
        self._looked_at = time.monotonic()
        # When Discord last answered a question, and when it last said anything.
        self._answered_at = self._heard_at = self()
        # When the time was last certain, or None at the start.
        self._doubted_at: datetime | None = None
        self._cut_off: _CutOff | None = None

    def __call__(self) -> datetime:
        return self._origin + self._steady()

    @property
    def is_confirmed(self) -> bool:
        self._look_for_a_jump()
        return self._confirmed.is_set()

    @property
    def is_up(self) -> bool:
        return self.is_confirmed and self._cut_off is None and not self._unreported

    @property
    def needs_asking(self) -> bool:
        self._look_for_a_jump()
        return not self._is_answered or self() - self._answered_at >= ASK_EVERY

    async def confirmed(self) -> None:
        while not self.is_confirmed:
            await self._confirmed.wait()

    async def until_question_due(self) -> None:
        while not self.needs_asking:
            self._doubt_arose.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    await self._doubt_arose.wait()

    async def ask(self, fetch_date: Callable[[], Awaitable[datetime]]) -> None:
        self._look_for_a_jump()
        sent, doubts = self._steady(), self._doubts
        date = await fetch_date()
        self._look_for_a_jump()
        if doubts != self._doubts:
            # It may have been answered before the computer slept.
            return
        latest = date + _RESOLUTION + self._steady() - sent

        def error_of(moment: datetime) -> timedelta:
            return moment - min(max(moment, date), latest)

        error = error_of(self())
        if self._is_drift(error):
            most = abs(self() - self._answered_at) * _SLEW
            self._origin -= min(max(error, -most), most)
        elif self._is_answered:
            # One stray answer moves nothing: the next decides.
            self._doubt(since=self._heard_at)
            return
        elif abs(error_of(self._clock())) <= _RESOLUTION:
            # The machine's clock is right, and has the fraction too.
            self._origin = self._machine_origin
        else:
            self._origin -= error
        self._answered_at = self._heard_at = self()
        if not self._is_answered:
            self._is_answered = True
            self._wake.set()
            _warn_of(self._clock() - self())

    def hear_of(self, happened_at: datetime) -> None:
        """Discord may report an event late, but never early."""
        now = self()
        if happened_at - now <= LEAST_GAP:
            self._heard_at = now
        elif self.is_confirmed:
            self._doubt(since=self._heard_at)

    def _is_drift(self, error: timedelta) -> bool:
        """Once games may be running, the time steps forward only for a gap that is reported."""
        if self._doubted_at is None:
            return abs(error) <= TOLERANCE
        return -LEAST_GAP <= error <= _FAR_OUT

    def _steady(self) -> timedelta:
        return timedelta(seconds=self._steady_seconds())

    def _look_for_a_jump(self) -> None:
        """Standing still counts too, as the steady clock of Windows runs on through a sleep."""
        machine_origin, looked_at = self._clock() - self._steady(), time.monotonic()
        has_jumped = abs(machine_origin - self._machine_origin) > TOLERANCE
        stood_still = timedelta(seconds=looked_at - self._looked_at)
        self._machine_origin, self._looked_at = machine_origin, looked_at
        if has_jumped or stood_still > LEAST_GAP:
            self._doubt(since=self() - stood_still)

    def _doubt(self, since: datetime) -> None:
        if self._confirmed.is_set():
            self._doubted_at = since
        self._doubts += 1
        self._is_answered = False
        self._confirmed.clear()
        self._doubt_arose.set()

    async def _watch(self) -> None:
        while True:
            self._wake.clear()
            await self.tick()
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    await self._wake.wait()

    async def tick(self) -> None:
        """Report any gap that has ended, and only then let the time count as confirmed."""
        await self._tell_listeners()
        if self.is_confirmed:
            await self._follow_connection()
        elif self._is_answered:
            doubts, since, now = self._doubts, self._doubted_at, self()
            if since is None or now - since > LEAST_GAP:
                await self.report_gap(since, now)
            self._doubted_at = now
            if doubts == self._doubts:
                self._confirmed.set()

    async def _follow_connection(self) -> None:
        now = self()
        if not self.is_connected():
            # A dead line takes a minute to show, so the gap counts from Discord's last word.
            self._cut_off = self._cut_off or _CutOff(now, self._heard_at)
        elif cut_off := self._cut_off:
            if now - cut_off.noticed_at > LEAST_GAP:
                await self.report_gap(cut_off.heard_at, now)
            self._cut_off = None


def _warn_of(error: timedelta) -> None:
    if abs(error) > _FAR_OUT:
        log.warning(
            "This computer's clock is %s %s, so the bot goes by Discord's",
            timedelta(seconds=round(abs(error).total_seconds())),
            "fast" if error > _NO_TIME else "slow",
        )
