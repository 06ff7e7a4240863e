"""Sends each server's scheduled post."""

import logging
from functools import partial

import aiohttp
import discord

from bot.core.app import App
from bot.discord import permissions
from bot.discord.background import Background
from bot.discord.fallbacks import with_fallbacks
from bot.discord.guilds import GuildTracker
from bot.discord.messages import buttons_of, files_of, keys_in, sent_message
from bot.features.posts import edits as post_edits
from bot.features.posts import rules as post_rules
from bot.features.posts import text as post_text
from bot.features.posts.rules import DuePost
from bot.i18n import ENGLISH, Medium, reading
from bot.play.contests.model import Contest
from bot.play.places.model import PostCause, PostProblem
from bot.screens.daily import daily_post, is_post_of
from bot.screens.screen import Screen

# Discord gives 100 to a request.
_MOST_MESSAGES_READ = 2000

log = logging.getLogger(__name__)


class DailyPosts:
    def __init__(
        self, client: discord.Client, tracker: GuildTracker, app: App, background: Background
    ) -> None:
        self._client = client
        self._tracker = tracker
        self._app = app
        self._background = background

    async def tick(self) -> None:
        due = await post_rules.due_servers(self._app)
        for server_id in due:
            # During an outage the post stays due, and goes out when the server is back.
            if guild := self._tracker.guild(server_id):
                await self._background.start_if_claimed(
                    f"The daily post in server {server_id}",
                    partial(post_rules.claim, self._app, server_id),
                    partial(self._deliver, guild),
                )

    async def _deliver(self, guild: discord.Guild, post: DuePost) -> None:
        # Checked here first, because refused requests count towards a ban of the bot's address.
        if guild.get_channel(post.channel_id) is None:
            problem = PostProblem(PostCause.CHANNEL_GONE, post.channel_id)
        elif missing := permissions.missing_in(guild, post.channel_id):
            problem = PostProblem(PostCause.MISSING_PERMISSIONS, post.channel_id, tuple(missing))
        else:
            try:
                if await self._adopt_those_in_doubt(guild, post):
                    return
                screen, message = await self._send(guild, post)
            except Exception as error:
                log.warning("Sending the daily post in server %d failed: %r", guild.id, error)
                problem = _problem_of(error, post.channel_id)
            else:
                assert screen.follow
                await screen.follow(sent_message(message))
                log.info("Posted daily #%d in server %d", post.daily.number, guild.id)
                return
        with reading(ENGLISH, Medium.PLAIN):
            log.warning("No daily post in server %d yet: %s", guild.id, post_text.problem(problem))
        await post_rules.record_failure(self._app, post.daily, problem)

    async def _adopt_those_in_doubt(self, guild: discord.Guild, post: DuePost) -> bool:
        """True if today's post was among them. Unable to look, the bot prefers two to none."""
        channel = guild.get_channel(post.channel_id)
        if not (channel and channel.permissions_for(guild.me).read_message_history):
            return False
        for day in post.in_doubt:
            if message := await self._find(post.channel_id, day):
                found, sent_at = sent_message(message), message.created_at
                await post_edits.follow(self._app, day, post.role_id, "", found, sent_at)
                log.info("Found the post of daily #%d in server %d", day.number, guild.id)
                if day == post.daily:
                    return True
            await self._background.pace()
        return False

    async def _find(self, channel_id: int, day: Contest) -> discord.Message | None:
        channel = self._client.get_partial_messageable(channel_id)
        async for message in channel.history(after=day.opens_at, limit=_MOST_MESSAGES_READ):
            if message.author == self._client.user and is_post_of(
                self._app, day, message.content, keys_in(message)
            ):
                return message
        return None

    async def _send(self, guild: discord.Guild, post: DuePost) -> tuple[Screen, discord.Message]:
        role = guild.get_role(post.role_id) if post.role_id else None
        pinged = discord.AllowedMentions.none()
        if role and role.is_default():
            pinged.everyone = True
        elif role:
            pinged.roles = [role]

        async def send(screen: Screen) -> discord.Message:
            return await self._client.get_partial_messageable(post.channel_id).send(
                screen.text,
                files=await files_of(screen),
                view=buttons_of(screen),
                nonce=post.nonce,
                allowed_mentions=pinged,
            )

        screen = await daily_post(self._app, post.daily, role.id if role else None)
        return screen, await with_fallbacks(send, screen)


def _problem_of(error: Exception, channel_id: int) -> PostProblem:
    if isinstance(error, discord.HTTPException):
        return PostProblem(PostCause.REFUSED, channel_id, status=error.status)
    unreachable = isinstance(error, aiohttp.ClientError | OSError)
    return PostProblem(PostCause.UNREACHABLE if unreachable else PostCause.NOT_SENT, channel_id)
