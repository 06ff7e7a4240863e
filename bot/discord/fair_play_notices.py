"""Sends an event's maker their notice about doubtful play, by direct message."""

import logging
from functools import partial

import aiohttp
import discord

from bot.core.app import App
from bot.discord.background import Background
from bot.discord.context import moderates
from bot.discord.errors import ErrorCode
from bot.discord.guilds import GuildTracker
from bot.features.fair_play import notices, text
from bot.features.fair_play.model import OwedTo
from bot.features.fair_play.notices import Lookout, Notice
from bot.features.preferences.languages import server_language
from bot.i18n import reading

_NAME = "Fair play notices"

log = logging.getLogger(__name__)


class FairPlayNotices:
    def __init__(self, tracker: GuildTracker, app: App, background: Background) -> None:
        self._tracker = tracker
        self._app = app
        self._background = background
        self._lookout = Lookout(app)

    async def tick(self) -> None:
        if not self._background.is_busy(_NAME) and (due := await self._lookout.due()):
            self._background.start(_NAME, partial(self._deliver, due))

    async def _deliver(self, due: list[Notice]) -> None:
        for notice in due:
            if guild := self._tracker.guild(notice.event.server_id):
                try:
                    owed_to = await self._tell_maker(guild, notice)
                except (discord.DiscordServerError, aiohttp.ClientError, OSError) as error:
                    log.warning("Event %d's notice is not sent yet: %r", notice.event.id, error)
                else:
                    await notices.record(self._app, notice.event, owed_to)

    async def _tell_maker(self, guild: discord.Guild, notice: Notice) -> OwedTo | None:
        """Returns who is still owed it. A maker who may no longer audit must not read a note."""
        app, event = self._app, notice.event
        if event.host_id is None:
            return OwedTo.MODERATORS
        try:
            await self._background.pace()
            maker = await guild.fetch_member(event.host_id)
            if not moderates(maker.guild_permissions):
                return OwedTo.MODERATORS
            with reading(app.languages.of_user(maker.id) or server_language(app, guild.id)):
                words = text.notice(notice, guild.name)
            await self._background.pace()
            # With the nonce, a crash before it is recorded tells nobody twice.
            await maker.send(words, nonce=f"{event.id:x}f{maker.id:x}")
        except discord.DiscordServerError:
            raise
        except discord.HTTPException as error:
            log.warning("Event %d's maker got no direct message: %s", event.id, error)
            return OwedTo.MODERATORS if error.code == ErrorCode.UNKNOWN_MEMBER else OwedTo.MAKER
        return None
