"""The Discord client: it wires commands, buttons and the scheduled jobs together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import tasks

from bot.core.app import App
from bot.core.tasks import log_errors
from bot.core.text import refusals
from bot.core.time.discord_time import DiscordTime
from bot.discord import activity, permissions, time_check
from bot.discord.announcements import Announcements
from bot.discord.background import Background
from bot.discord.bridge import Bridge
from bot.discord.command_sync import CommandSync
from bot.discord.commands import add_commands, offer_to_accounts
from bot.discord.daily_posts import DailyPosts
from bot.discord.dispatcher import Dispatcher
from bot.discord.fair_play_notices import FairPlayNotices
from bot.discord.group_messages import GroupMessages
from bot.discord.guilds import GuildTracker
from bot.discord.maintenance import Maintenance
from bot.discord.match_messages import MatchMessages
from bot.discord.messages import key_of, typed_in
from bot.discord.post_edits import PostEdits
from bot.discord.race_messages import RaceMessages
from bot.discord.reminders import Reminders
from bot.discord.roles import EventRoles
from bot.discord.translator import CommandTranslator
from bot.features.activity.rules import Activity
from bot.features.groups import rules as group_rules
from bot.features.posts.edits import ROUND_SECONDS
from bot.features.privacy.model import ANONYMOUS, Operator
from bot.features.sign_in.links import Links
from bot.play.places.chat import Chat
from bot.screens import router
from bot.screens.activity import entry_point
from bot.screens.screen import Screen

_DRAIN_SECONDS = 3

log = logging.getLogger(__name__)


class AppleBot(discord.AutoShardedClient):
    """One shard, until Discord recommends more."""

    def __init__(
        self, app: App, links: Links | None = None, operator: Operator = ANONYMOUS
    ) -> None:
        self._time = app.time
        trace = aiohttp.TraceConfig()
        if isinstance(app.time, DiscordTime):
            trace = time_check.trace_dates(app.time)
            app.time.is_connected = self.is_connected
        self._asking: list[asyncio.Task[None]] = []
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace,
        )
        app.has_sprint = app.has_page = links is not None
        app.parts[Links] = links
        self.tracker = tracker = GuildTracker(self)
        self.background = Background()
        group_messages = GroupMessages(app, self.background)
        self.dispatcher = Dispatcher(app, tracker, group_messages, links, operator)
        app.parts[Chat] = bridge = Bridge(self, app, self.background, self.dispatcher.boards)
        self.tree = activity.CommandTree(self)
        self.tree.error(self._on_command_error)
        add_commands(self.tree, self.dispatcher)
        self._sync = CommandSync(self.tree)
        races = RaceMessages(self, app, self.background, can_drag=links is not None)
        self.maintenance = maintenance = Maintenance(self, tracker, app)
        self.jobs = [
            self._repeating(self._sync.tick, seconds=60),
            self._repeating(maintenance.forget, seconds=60),
            self._repeating(DailyPosts(self, tracker, app, self.background).tick, seconds=2),
            self._repeating(
                PostEdits(self, tracker, app, self.background).tick, seconds=ROUND_SECONDS
            ),
            self._repeating(Reminders(self, tracker, app, self.background, links).tick, seconds=10),
            self._repeating(Announcements(self, tracker, app, self.background).tick, seconds=5),
            self._repeating(FairPlayNotices(tracker, app, self.background).tick, seconds=10),
            self._repeating(races.tick, seconds=0.25),
            self._repeating(MatchMessages(self, app, self.background).tick, seconds=1),
            self._repeating(EventRoles(tracker, app, self.background).tick, seconds=5),
            self._repeating(bridge.refresh_boards, seconds=1),
            self._repeating(group_messages.tick, seconds=1),
        ]

    def is_connected(self) -> bool:
        shards = self.shards.values()
        return bool(shards) and not any(shard.is_closed() for shard in shards)

    async def setup_hook(self) -> None:
        if isinstance(self._time, DiscordTime):
            self._asking.append(asyncio.create_task(time_check.keep_asking(self, self._time)))
        activity.turn_on(self.dispatcher.app.part(Activity), self, self.background)
        await self.tree.set_translator(CommandTranslator())
        self._offer_installs()
        await self._sync.before_connecting()
        assert self.application_id
        log.info("Invite the bot to a server: %s", permissions.invite_link(self.application_id))
        for job in self.jobs:
            job.start()

    def _offer_installs(self) -> None:
        assert self.application
        groups = self.dispatcher.app.part(group_rules.Groups)
        groups.install_link = None
        if groups.most and self.application.user_integration_config is not None:
            offer_to_accounts(self.tree)
            groups.install_link = permissions.install_link(self.application.id)
            log.info("Add the bot to an account, to play in any chat: %s", groups.install_link)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        await self._time.confirmed()
        with log_errors("Forgetting"):
            await self.maintenance.forget()

    async def on_shard_ready(self, shard_id: int) -> None:
        with log_errors("Listing the bot's servers"):
            await self.tracker.session_began(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.tracker.heard_from(guild.id)
        with log_errors("Joining a server"):
            await group_rules.note_joined(self.dispatcher.app, {guild.id})

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.tracker.heard_from(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id and interaction.is_guild_integration():
            self.tracker.heard_from(interaction.guild_id)
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.component:
            await self.dispatcher.dispatch(
                interaction, lambda ctx: router.press(ctx, data["custom_id"])
            )
        elif activity.is_entry_point(interaction):
            await self.dispatcher.dispatch(interaction, entry_point)
        elif interaction.type is discord.InteractionType.modal_submit:
            key = key_of(data["custom_id"])
            await self.dispatcher.dispatch(
                interaction, lambda ctx: router.submit(ctx, key, typed_in(data))
            )

    async def close(self) -> None:
        running = [task for job in self.jobs if (task := job.get_task())]
        for job in self.jobs:
            job.cancel()
        for task in self._asking:
            task.cancel()
        await asyncio.gather(
            *self._asking,
            *running,
            self.dispatcher.drain(_DRAIN_SECONDS),
            self.background.drain(_DRAIN_SECONDS),
            return_exceptions=True,
        )
        await super().close()

    async def _on_command_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        """For what fails before a screen is reached, such as a command from an older version."""
        log.error("A command could not be run", exc_info=error)
        outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)

        async def apology(_: object) -> Screen:
            return Screen(refusals.UNKNOWN_COMMAND if isinstance(error, outdated) else refusals.BUG)

        if interaction.type is discord.InteractionType.application_command:
            await self.dispatcher.dispatch(interaction, apology)

    def _repeating(self, tick: Callable[[], Awaitable[None]], seconds: float) -> tasks.Loop[Any]:
        @tasks.loop(seconds=seconds)
        async def job() -> None:
            await self._time.confirmed()
            # Any exception would end the loop for good.
            with log_errors(tick.__qualname__):
                await tick()

        return job
