"""When Discord refuses a message for one of its parts, it is sent again without that part."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord
from discord.utils import MISSING

from bot.core.text import refusals
from bot.discord.errors import ErrorCode
from bot.discord.messages import buttons_of, files_of, mentions_of
from bot.features.sign_in import text as sign_in_text
from bot.features.sign_in.links import Dragging, Links
from bot.i18n import markup
from bot.play.boards import text as board_text
from bot.screens.screen import Screen

# A link's address is the one part of a message that the bot cannot check beforehand.
_LINK_REFUSED = (ErrorCode.INVALID_FORM_BODY, ErrorCode.HARMFUL_LINK)
_FILE_REFUSED = (ErrorCode.FILE_TOO_LARGE, ErrorCode.UPLOADS_LIMITED)
_LONGEST_MESSAGE = 2000

_Result = TypeVar("_Result")

log = logging.getLogger(__name__)


async def with_fallbacks(send: Callable[[Screen], Awaitable[_Result]], screen: Screen) -> _Result:
    while True:
        try:
            return await send(screen)
        except discord.HTTPException as error:
            if error.code in _FILE_REFUSED and screen.attachments:
                screen = as_text(screen)
            elif error.code in _LINK_REFUSED and (screen.link or screen.addresses):
                screen = replace(screen, link=None, addresses=())
            else:
                raise
            log.warning("Discord refused part of a message, which is left out: %s", error)


async def edit_to(
    screen: Screen, edit: Callable[..., Awaitable[_Result]], *, has_picture: bool
) -> _Result:
    """For a public message. Its picture never changes, so that is uploaded once."""

    async def attempt(screen: Screen) -> _Result:
        files = [] if has_picture else await files_of(screen)
        # An edit notifies nobody, but it undoes any mention that it does not allow.
        return await edit(
            content=screen.text,
            attachments=files or MISSING,
            view=buttons_of(screen),
            allowed_mentions=mentions_of(screen),
        )

    return await with_fallbacks(attempt, screen)


def without_dead_link(screen: Screen, links: Links | None) -> Screen:
    """While a tunnel is down, a line says so in place of the link."""
    if screen.link is None or Dragging.of(links) is not Dragging.DOWN:
        return screen
    return with_ending(replace(screen, link=None), sign_in_text.no_link(screen.link.target.kind))


def as_text(screen: Screen) -> Screen:
    """The screen with a text board for each board, and a description for any other file."""
    grids = [board_text.grid(each.grid.board) for each in screen.attachments if each.grid]
    others = [each.alt_text for each in screen.attachments if not each.grid]
    text = markup.lines(
        screen.text, *(markup.escape(each) for each in others if each != screen.text)
    )
    notice = [str(refusals.FILE_REFUSED)] if others else []
    return with_ending(replace(screen, text=text, attachments=()), *grids, *notice)


def with_ending(screen: Screen, *ending: str) -> Screen:
    """Add lines to a screen. Its own last lines give way, if all would not fit in a message."""
    lines = screen.text.split("\n")
    while len(text := "\n".join([*lines, *ending])) > _LONGEST_MESSAGE and lines:
        lines.pop()
    return replace(screen, text=text)
