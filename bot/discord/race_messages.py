"""Keeps each race's public message in step with the race.

It compares what is shown with what is stored, so it needs no events and picks up after a
restart. The message is an ordinary one in the channel: no interaction's token is involved.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.discord.errors import REQUEST_FAILURES
from bot.discord.sender import Sender
from bot.features.announcements import rules as announcement_rules
from bot.features.preferences.languages import server_language
from bot.features.races import messages as race_messages
from bot.features.races import states as race_states
from bot.features.races.model import Race
from bot.features.races.states import Phase, RaceState
from bot.features.races.text import starting
from bot.i18n import reading
from bot.screens.races import race_message
from bot.screens.screen import Screen

_SCOREBOARD_GAP = timedelta(seconds=2)
# Hearing of deletions would mean receiving every message of every server. A lobby's message is
# edited this often instead, even unchanged, to learn whether it is still there.
_LOBBY_CHECK_GAP = timedelta(seconds=15)
# From when Discord first turns down an ended race's message.
_GIVE_UP_AFTER = timedelta(hours=1)
# A race that ended longer ago than this, in an outage, gets edits but no new message.
_STILL_NEWS = timedelta(minutes=2)
# As many mentions as fit in one message.
_MOST_PINGED = 75

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Shown:
    checked_at: datetime
    # None until the message is known to be right for some phase.
    phase: Phase | None = None
    give_up_at: datetime | None = None


class RaceMessages:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._app = sender.app
        self._shown: dict[int, _Shown] = {}

    async def tick(self) -> None:
        live, now = await race_messages.live_races(self._app), self._app.now()
        self._shown = {race.id: self._shown.get(race.id) or _Shown(now) for race in live}

        def phase_is_shown(race: Race) -> bool:
            return self._shown[race.id].phase is race_states.phase_by_clock(race, now)

        # A new phase, such as the board appearing, goes ahead of any scoreboard.
        for race in sorted(live, key=lambda r: (phase_is_shown(r), self._shown[r.id].checked_at)):
            shown = self._shown[race.id]
            if race.channel_id is None:
                if race_states.phase_by_clock(race, now).is_final:
                    state = await race_states.watch(self._app, race.server_id, race.id)
                    await race_messages.retire(self._app, state)
            elif not phase_is_shown(race) or abs(now - shown.checked_at) >= _SCOREBOARD_GAP:
                refresh = partial(self._refresh, race, race.channel_id, shown)
                name, urgent = f"Race {race.id}'s message", not phase_is_shown(race)
                if self._sender.start_in(race.channel_id, name, refresh, urgent):
                    shown.checked_at = now

    async def _refresh(self, race: Race, channel_id: int, shown: _Shown) -> None:
        app, now = self._app, self._app.now()
        clock_phase = race_states.phase_by_clock(race, now)
        state = await race_states.watch(app, race.server_id, race.id)
        try:
            await self._show(state, channel_id)
        except discord.HTTPException:
            if clock_phase.is_final:
                shown.give_up_at = shown.give_up_at or now + _GIVE_UP_AFTER
                if now > shown.give_up_at:
                    await race_messages.abandon(app, race)
            raise
        just_started = state.phase is Phase.RUNNING and shown.phase is Phase.LOBBY
        if just_started or (state.phase is Phase.COUNTDOWN and shown.phase is not Phase.COUNTDOWN):
            await self._ping(state, channel_id)
        shown.phase = clock_phase
        if state.phase.is_final:
            if state.race.ping_id:
                with suppress(discord.HTTPException):
                    await self._sender.delete(channel_id, state.race.ping_id)
            await announcement_rules.note_winner(app, state)
            await race_messages.retire(app, state)

    async def _show(self, state: RaceState, channel_id: int) -> None:
        app, sender, race = self._app, self._sender, state.race
        screen = race_message(app, state)
        every = _LOBBY_CHECK_GAP if state.phase is Phase.LOBBY else timedelta.max
        if race.message_id and await sender.edit(channel_id, race.message_id, screen, every):
            return
        news_until = race.contest.closes_at + _STILL_NEWS if race.contest else race.expires_at
        if (race.message_id and race.contest is None) or app.now() > news_until:
            await race_messages.abandon(app, race)
            return
        nonce = f"{race.id:x}r{race.message_id or channel_id:x}"
        message = await sender.send(channel_id, screen, nonce)
        await race_messages.record_message(app, race, message.id)
        # The nonce may have brought back the message of an attempt that was cut short.
        await sender.edit(channel_id, message.id, screen)

    async def _ping(self, state: RaceState, channel_id: int) -> None:
        """An edit notifies nobody, so the start is a message of its own. It is tried once."""
        race, user_ids = state.race, [each.user_id for each in state.entrants[:_MOST_PINGED]]
        if race.contest is None or race.ping_id or len(user_ids) < 2:
            return
        with reading(server_language(self._app, race.server_id)):
            screen = Screen(starting(race.contest, user_ids), pings=tuple(user_ids))
        try:
            ping = await self._sender.send(channel_id, screen, f"{race.id:x}p{channel_id:x}")
        except REQUEST_FAILURES as error:
            log.warning("Race %d's players could not be told of its start: %s", race.id, error)
        else:
            await race_messages.record_ping(self._app, race, ping.id)
