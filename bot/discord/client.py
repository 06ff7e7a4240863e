"""The Discord client: it wires commands, buttons and the scheduled jobs together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVarTuple

import discord
from discord.ext import tasks

from bot.core.app import App
from bot.core.tasks import log_errors
from bot.core.time.discord_time import DiscordTime
from bot.discord import activity, permissions, time_check
from bot.discord.announcements import announce
from bot.discord.bridge import Bridge
from bot.discord.command_sync import ENTRY_POINT, CommandSync
from bot.discord.commands import run_command, suggest
from bot.discord.daily_posts import send_daily_posts
from bot.discord.dispatcher import Dispatcher
from bot.discord.fair_play_notices import send_notices
from bot.discord.match_messages import show_matches
from bot.discord.messages import typed_in, unmarked
from bot.discord.post_edits import edit_posts
from bot.discord.race_messages import RaceMessages
from bot.discord.reminders import Reminders
from bot.discord.roles import hand_over_roles
from bot.discord.sender import Sender
from bot.features.activity.rules import Activity
from bot.features.erasure import removals
from bot.features.groups import rules as group_rules
from bot.features.posts.edits import ROUND_SECONDS
from bot.features.sign_in.links import Links
from bot.play import tidying
from bot.play.places.chat import Chat
from bot.screens import router
from bot.screens.activity import entry_point
from bot.screens.handlers import Work

_DRAIN_SECONDS = 3

_Arguments = TypeVarTuple("_Arguments")

log = logging.getLogger(__name__)


class AppleBot(discord.AutoShardedClient):
    """One shard, until Discord recommends more."""

    def __init__(self, app: App, links: Links | None = None) -> None:
        self._app = app
        if isinstance(app.time, DiscordTime):
            app.time.is_connected = self.is_connected
        self._asking: list[asyncio.Task[None]] = []
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        app.has_sprint = app.has_page = links is not None
        app.parts[Links] = links
        self.sender = sender = Sender(self, app)
        self.tracker = sender.tracker
        self.dispatcher = Dispatcher(sender, links)
        app.parts[Chat] = Bridge(sender, self.dispatcher.boards)
        self._sync = CommandSync(sender)
        self.jobs = [
            self._every(60, self._sync.tick),
            self._every(60, self.forget),
            self._every(2, send_daily_posts, sender),
            self._every(ROUND_SECONDS, edit_posts, sender),
            self._every(10, Reminders(sender, links).tick),
            self._every(5, announce, sender),
            self._every(10, send_notices, sender),
            self._every(0.25, RaceMessages(sender).tick),
            self._every(1, show_matches, sender),
            self._every(5, hand_over_roles, sender),
            self._every(1, self.dispatcher.boards.tick),
            self._every(1, self.dispatcher.group_messages.tick),
        ]

    def is_connected(self) -> bool:
        shards = self.shards.values()
        return bool(shards) and not any(shard.is_closed() for shard in shards)

    async def setup_hook(self) -> None:
        if isinstance(self._app.time, DiscordTime):
            self._asking.append(asyncio.create_task(time_check.keep_asking(self, self._app.time)))
        activity.turn_on(self._app.part(Activity), self.sender)
        self._offer_installs()
        await self._sync.before_connecting()
        assert self.application_id
        log.info("Invite the bot to a server: %s", permissions.invite_link(self.application_id))
        for job in self.jobs:
            job.start()

    def _offer_installs(self) -> None:
        assert self.application
        groups = self._app.part(group_rules.Groups)
        groups.install_link = None
        if groups.most and self.application.user_integration_config is not None:
            groups.install_link = permissions.install_link(self.application.id)
            log.info("Add the bot to an account, to play in any chat: %s", groups.install_link)

    async def on_ready(self) -> None:
        log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        await self._app.time.confirmed()
        with log_errors("Forgetting"):
            await self.forget()

    async def forget(self) -> None:
        """Erase what has expired, the servers that the bot has left, and unused groups."""
        await tidying.forget_expired(self._app)
        # Until then, the list of servers is not whole.
        if self.is_ready():
            joined = self.tracker.in_use()
            await group_rules.note_joined(self._app, joined)
            await removals.note_servers(self._app, joined)
            await group_rules.erase_unused(self._app)

    async def on_shard_ready(self, shard_id: int) -> None:
        with log_errors("Listing the bot's servers"):
            await self.tracker.session_began(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.tracker.heard_from(guild.id)
        with log_errors("Joining a server"):
            await group_rules.note_joined(self._app, {guild.id})

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.tracker.heard_from(guild.id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if isinstance(self._app.time, DiscordTime):
            self._app.time.hear_of(interaction.created_at)
        if interaction.guild_id and interaction.is_guild_integration():
            self.tracker.heard_from(interaction.guild_id)
        data: Any = interaction.data
        work: Work
        match interaction.type:
            case discord.InteractionType.autocomplete:
                await suggest(interaction, self.dispatcher.context_of(interaction))
                return
            case discord.InteractionType.component:
                work = partial(router.press, key=data["custom_id"])
            case discord.InteractionType.modal_submit:
                work = partial(router.submit, key=unmarked(data["custom_id"]), typed=typed_in(data))
            case _ if data.get("type") == ENTRY_POINT:
                work = entry_point
            case _:
                work = partial(run_command, interaction)
        await self.dispatcher.dispatch(interaction, work)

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
            self.sender.drain(_DRAIN_SECONDS),
            return_exceptions=True,
        )
        await super().close()

    def _every(
        self,
        seconds: float,
        tick: Callable[[*_Arguments], Awaitable[None]],
        *arguments: *_Arguments,
    ) -> tasks.Loop[Any]:
        @tasks.loop(seconds=seconds)
        async def job() -> None:
            await self._app.time.confirmed()
            # Any exception would end the loop for good.
            with log_errors(tick.__qualname__):
                await tick(*arguments)

        return job
