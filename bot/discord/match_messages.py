"""Keeps the public messages of each challenge and event in step with it.

A message that somebody has deleted is not sent again. The match goes on, and its ending is told.
"""

from datetime import timedelta
from functools import partial

import discord

from bot.discord.errors import REQUEST_FAILURES, ErrorCode
from bot.discord.sender import Sender
from bot.features.matches import messages as match_messages
from bot.features.matches.model import EVENT, Match, Phase
from bot.screens.challenges import challenge_post
from bot.screens.events import event_post
from bot.screens.screen import Screen

_GIVE_UP_AFTER = timedelta(days=7)


async def show_matches(sender: Sender) -> None:
    for match in await match_messages.due(sender.app):
        name, channel_id = f"Match {match.id}'s message", match.channel_id
        if channel_id and sender.start_in(channel_id, name, partial(_refresh, sender, match)):
            await sender.wait_for_room()


async def _refresh(sender: Sender, listed: Match) -> None:
    app, as_of = sender.app, sender.app.now()
    # An earlier look may have sent its message since the list was read.
    match = await match_messages.reload(app, listed)
    message, ending = await (event_post if match.rules is EVENT else challenge_post)(app, match)
    try:
        await _show(sender, match, message, ending)
    except REQUEST_FAILURES as error:
        # The match goes on without its message.
        if not (isinstance(error, discord.NotFound) or as_of > match.closes_at + _GIVE_UP_AFTER):
            raise
    await match_messages.record_shown(app, match, as_of)


async def _show(sender: Sender, match: Match, message: Screen, ending: Screen | None) -> None:
    app, channel_id, message_id = sender.app, match.channel_id, match.message_id
    assert channel_id
    if message_id:
        await _edit(sender, channel_id, message_id, message)
    elif match.phase(app.now()) in (Phase.UPCOMING, Phase.OPEN):
        nonce = f"{match.id:x}m{channel_id:x}"
        message_id = (await sender.send(channel_id, message, nonce)).id
        await match_messages.record_message(app, match, message_id)
    if ending and match.ending_id:
        await _edit(sender, channel_id, match.ending_id, ending)
    elif ending and not await match_messages.ends_quietly(app, match):
        nonce = f"{match.id:x}e{channel_id:x}"
        sent = await sender.send(channel_id, ending, nonce, reply_to=message_id)
        await match_messages.record_ending(app, match, sent.id)
        if message_id:
            # If its thread was archived, the ending has opened it again.
            await _edit(sender, channel_id, message_id, message)


async def _edit(sender: Sender, channel_id: int, message_id: int, screen: Screen) -> None:
    try:
        await sender.edit(channel_id, message_id, screen)
    except discord.HTTPException as error:
        if error.code != ErrorCode.THREAD_ARCHIVED:
            raise
