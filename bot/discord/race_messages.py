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
from discord.utils import MISSING

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.fallbacks import with_fallbacks
from bot.discord.messages import buttons_of, files_of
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

# A channel takes about five messages or edits in five seconds, whatever the number of races.
_CHANNEL_GAP = timedelta(seconds=1.25)
_SCOREBOARD_GAP = timedelta(seconds=2)
# Hearing of deletions would mean receiving every message of every server. A lobby's message is
# edited this often instead, even unchanged, to learn whether it is still there.
_LOBBY_CHECK_GAP = timedelta(seconds=15)
_SLOWEST_RETRY = timedelta(seconds=15)
# Refused requests count towards a ban of the bot's address.
_RETRY_AFTER_REFUSAL = timedelta(minutes=1)
# Of waits between tries, once the race has ended. An outage uses none of it up.
_GIVE_UP_AFTER = timedelta(hours=1)
# A race that ended longer ago than this, in an outage, gets edits but no new message.
_STILL_NEWS = timedelta(minutes=2)
# As many mentions as fit in one message.
_MOST_PINGED = 75

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Shown:
    checked_at: datetime
    sent_at: datetime
    # None until the message is known to be right for some phase.
    phase: Phase | None = None
    text: str = ""
    has_board: bool = False
    # Set while the last try has not succeeded. Short at first, as the race's clock is running.
    retry_gap: timedelta = timedelta()
    tried_since_end: timedelta = timedelta()


class RaceMessages:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        background: Background,
        *,
        can_drag: bool = False,
    ) -> None:
        self._can_drag = can_drag
        self._client = client
        self._app = app
        self._background = background
        self._shown: dict[int, _Shown] = {}
        self._channel_used_at: dict[int, datetime] = {}

    async def tick(self) -> None:
        live = await race_messages.live_races(self._app)
        now = self._app.now()
        self._shown = {race.id: self._shown.get(race.id) or _Shown(now, now) for race in live}
        self._channel_used_at = {
            channel_id: used_at
            for channel_id, used_at in self._channel_used_at.items()
            if abs(now - used_at) < _CHANNEL_GAP
        }

        def phase_is_shown(race: Race) -> bool:
            return self._shown[race.id].phase is race_states.phase_by_clock(race, now)

        # A new phase, such as the board appearing, goes ahead of any scoreboard.
        for race in sorted(live, key=lambda r: (phase_is_shown(r), self._shown[r.id].checked_at)):
            shown, name = self._shown[race.id], f"A race message in channel {race.channel_id}"
            if race.channel_id is None:
                if race_states.phase_by_clock(race, now).is_final:
                    await race_messages.retire(self._app, race)
                continue
            gap = _SCOREBOARD_GAP if phase_is_shown(race) else timedelta()
            is_due = abs(now - shown.checked_at) >= (shown.retry_gap or gap)
            is_free = not (
                race.channel_id in self._channel_used_at or self._background.is_busy(name)
            )
            if is_due and is_free:
                shown.checked_at = now
                self._background.start(name, partial(self._refresh, race, race.channel_id, shown))

    async def _refresh(self, race: Race, channel_id: int, shown: _Shown) -> None:
        clock_phase = race_states.phase_by_clock(race, self._app.now())
        shown.retry_gap = min(2 * shown.retry_gap or _CHANNEL_GAP, _SLOWEST_RETRY)
        state = await race_states.watch(self._app, race.server_id, race.id)
        screen = race_message(self._app, state)
        is_unchecked = abs(self._app.now() - shown.sent_at) >= _LOBBY_CHECK_GAP
        try:
            if screen.text != shown.text or (state.phase is Phase.LOBBY and is_unchecked):
                await with_fallbacks(partial(self._show, state.race, channel_id, shown), screen)
        except discord.HTTPException as error:
            log.warning("Race %d's message could not be shown: %s", race.id, error)
            if isinstance(error, discord.Forbidden):
                shown.retry_gap = _RETRY_AFTER_REFUSAL
            if clock_phase.is_final:
                shown.tried_since_end += shown.retry_gap
            if error.code == ErrorCode.UNKNOWN_CHANNEL or shown.tried_since_end > _GIVE_UP_AFTER:
                await race_messages.abandon(self._app, race)
            return
        just_started = state.phase is Phase.RUNNING and shown.phase is Phase.LOBBY
        if just_started or (state.phase is Phase.COUNTDOWN and shown.phase is not Phase.COUNTDOWN):
            await self._ping(state, channel_id)
        shown.phase, shown.text = clock_phase, screen.text
        if state.phase.is_final:
            if ping_id := state.race.ping_id:
                channel = self._client.get_partial_messageable(channel_id)
                with suppress(discord.HTTPException):
                    await self._background.pace()
                    await channel.get_partial_message(ping_id).delete()
            await announcement_rules.note_winner(self._app, state)
            await race_messages.retire_as_shown(self._app, state)
        shown.retry_gap = timedelta()

    async def _ping(self, state: RaceState, channel_id: int) -> None:
        """An edit notifies nobody, so the start is a message of its own. It is tried once."""
        race, user_ids = state.race, [each.user_id for each in state.entrants[:_MOST_PINGED]]
        if race.contest is None or race.ping_id or len(user_ids) < 2:
            return
        with reading(server_language(self._app, race.server_id)):
            text = starting(race.contest, user_ids)
        pinged = discord.AllowedMentions.none()
        pinged.users = [discord.Object(user_id) for user_id in user_ids]
        await self._background.pace()
        try:
            # With the nonce, a crash before it is recorded pings nobody twice.
            ping = await self._client.get_partial_messageable(channel_id).send(
                text, allowed_mentions=pinged, nonce=f"{race.id:x}p{channel_id:x}"
            )
        except REQUEST_FAILURES as error:
            log.warning("Race %d's players could not be told of its start: %s", race.id, error)
        else:
            await race_messages.record_ping(self._app, race, ping.id)

    async def _show(self, race: Race, channel_id: int, shown: _Shown, screen: Screen) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        try:
            if race.message_id and await self._edit(channel, race.message_id, screen, shown):
                return
            if (race.message_id and race.contest is None) or self._is_old_news(race):
                await race_messages.abandon(self._app, race)
                return
            await self._background.pace()
            message = await channel.send(
                screen.text,
                files=await files_of(screen),
                view=buttons_of(screen),
                nonce=f"{race.id:x}r{race.message_id or channel_id:x}",
            )
            await race_messages.record_message(self._app, race, message.id)
            if message.content != screen.text:
                # The nonce brought back the message of an attempt that was cut short.
                await self._edit(channel, message.id, screen, shown)
            shown.has_board = bool(screen.attachments)
        finally:
            self._channel_used_at[channel_id] = shown.sent_at = self._app.now()

    def _is_old_news(self, race: Race) -> bool:
        ends_at = race.contest.closes_at + _STILL_NEWS if race.contest else race.expires_at
        return self._app.now() > ends_at

    async def _edit(
        self, channel: discord.PartialMessageable, message_id: int, screen: Screen, shown: _Shown
    ) -> bool:
        """False if somebody has deleted the message."""
        # The public board never changes, so it is uploaded once.
        files = MISSING if shown.has_board else await files_of(screen)
        await self._background.pace()
        try:
            await channel.get_partial_message(message_id).edit(
                content=screen.text, attachments=files, view=buttons_of(screen)
            )
        except discord.NotFound as error:
            if error.code != ErrorCode.UNKNOWN_MESSAGE:
                raise
            return False
        shown.has_board = bool(screen.attachments)
        return True
