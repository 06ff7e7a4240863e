"""Sends an event's maker their notice about doubtful play, by direct message."""

import logging
from functools import partial

import discord

from bot.discord.context import moderates
from bot.discord.errors import is_refusal
from bot.discord.sender import Sender
from bot.features.fair_play import notices, text
from bot.features.fair_play.model import OwedTo
from bot.features.fair_play.notices import Notice, NoticeFinder
from bot.features.preferences.languages import server_language
from bot.i18n import reading

log = logging.getLogger(__name__)


async def send_notices(sender: Sender) -> None:
    # Asked before looking, as a notice that is sent meanwhile would still be found.
    busy = sender.busy
    for notice in await sender.app.part(NoticeFinder).due():
        name = f"Event {notice.event.id}'s notice"
        if name not in busy and (guild := sender.tracker.guild(notice.event.server_id)):
            sender.start(name, partial(_deliver, sender, guild, notice))


async def _deliver(sender: Sender, guild: discord.Guild, notice: Notice) -> None:
    try:
        owed_to = await _tell_maker(sender, guild, notice)
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        log.warning("Event %d's maker got no direct message: %s", notice.event.id, error)
        owed_to = OwedTo.MAKER
    await notices.record(sender.app, notice.event, owed_to)


async def _tell_maker(sender: Sender, guild: discord.Guild, notice: Notice) -> OwedTo | None:
    """Returns who is still owed it. A maker who may no longer audit must not read a note."""
    app, event = sender.app, notice.event
    maker = await sender.fetch_member(guild, event.host_id) if event.host_id else None
    if maker is None or not moderates(maker.guild_permissions):
        return OwedTo.MODERATORS
    with reading(app.languages.of_user(maker.id) or server_language(app, guild.id)):
        words = text.notice(notice, guild.name)
    await sender.pace()
    await maker.send(words, nonce=f"{event.id:x}f{maker.id:x}")
    return None
