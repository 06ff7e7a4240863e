"""Sends each server's scheduled post."""

import logging
from functools import partial

import aiohttp
import discord

from bot.discord import permissions
from bot.discord.messages import keys_in, sent_message
from bot.discord.sender import Sender
from bot.features.posts import edits as post_edits
from bot.features.posts import rules as post_rules
from bot.features.posts import text as post_text
from bot.features.posts.rules import DuePost
from bot.i18n import ENGLISH, Medium, reading
from bot.play.contests.model import Contest
from bot.play.places.model import PostCause, PostProblem
from bot.screens.daily import daily_post, is_post_of

# Discord gives 100 to a request.
_MOST_MESSAGES_READ = 2000

log = logging.getLogger(__name__)


async def send_daily_posts(sender: Sender) -> None:
    for server_id in await post_rules.due_servers(sender.app):
        # During an outage the post stays due, and goes out when the server is back.
        if guild := sender.tracker.guild(server_id):
            await sender.start_if_claimed(
                f"The daily post in server {server_id}",
                partial(post_rules.claim, sender.app, server_id),
                partial(_deliver, sender, guild),
            )


async def _deliver(sender: Sender, guild: discord.Guild, post: DuePost) -> None:
    # Checked here first, because refused requests count towards a ban of the bot's address.
    if guild.get_channel(post.channel_id) is None:
        problem = PostProblem(PostCause.CHANNEL_GONE, post.channel_id)
    elif missing := permissions.missing_in(guild, post.channel_id):
        problem = PostProblem(PostCause.MISSING_PERMISSIONS, post.channel_id, tuple(missing))
    else:
        try:
            if not await _adopt_those_in_doubt(sender, post):
                await _send(sender, guild, post)
        except Exception as error:
            log.warning("Sending the daily post in server %d failed: %r", guild.id, error)
            problem = _problem_of(error, post.channel_id)
        else:
            return
    with reading(ENGLISH, Medium.PLAIN):
        log.warning("No daily post in server %d yet: %s", guild.id, post_text.problem(problem))
    await post_rules.record_failure(sender.app, post.daily, problem)


async def _adopt_those_in_doubt(sender: Sender, post: DuePost) -> bool:
    """True if today's post was among them. Unable to look, the bot prefers two to none."""
    if not sender.may_read_history(post.channel_id):
        return False
    for day in post.in_doubt:
        if message := await _find(sender, post.channel_id, day):
            found, sent_at = sent_message(message), message.created_at
            await post_edits.follow(sender.app, day, post.role_id, "", found, sent_at)
            log.info("Found the post of daily #%d in server %d", day.number, day.server_id)
            if day == post.daily:
                return True
    return False


async def _find(sender: Sender, channel_id: int, day: Contest) -> discord.Message | None:
    await sender.pace()
    channel = sender.client.get_partial_messageable(channel_id)
    async for message in channel.history(after=day.opens_at, limit=_MOST_MESSAGES_READ):
        is_own = message.author == sender.client.user
        if is_own and is_post_of(sender.app, day, message.content, keys_in(message)):
            return message
    return None


async def _send(sender: Sender, guild: discord.Guild, post: DuePost) -> None:
    role = guild.get_role(post.role_id) if post.role_id else None
    pinged = discord.AllowedMentions.none()
    if role and role.is_default():
        pinged.everyone = True
    elif role:
        pinged.roles = [role]
    screen = await daily_post(sender.app, post.daily, role.id if role else None)
    message = await sender.send(post.channel_id, screen, post.nonce, mentions=pinged)
    assert screen.follow
    await screen.follow(sent_message(message))
    log.info("Posted daily #%d in server %d", post.daily.number, guild.id)


def _problem_of(error: Exception, channel_id: int) -> PostProblem:
    if isinstance(error, discord.HTTPException):
        return PostProblem(PostCause.REFUSED, channel_id, status=error.status)
    unreachable = isinstance(error, aiohttp.ClientError | OSError)
    return PostProblem(PostCause.UNREACHABLE if unreachable else PostCause.NOT_SENT, channel_id)
