"""Screens as Discord messages and forms."""

from io import BytesIO

import discord

from bot.core import threads
from bot.features.posts.model import SentMessage
from bot.screens.screen import Attachment, Form, Screen

_TEXT_FIELD = "text"
_UNIQUE_MARK = "~"


async def files_of(screen: Screen) -> list[discord.File]:
    return [
        discord.File(BytesIO(await draw(picture)), picture.filename, description=picture.alt_text)
        for picture in screen.attachments
    ]


async def draw(picture: Attachment) -> bytes:
    pool = threads.SLOW if picture.grid is None else threads.BOARDS
    return await pool.run(picture.draw)


def buttons_of(screen: Screen, link_url: str | None = None) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    if screen.link and link_url:
        view.add_item(discord.ui.Button(label=screen.link.label, url=link_url))
    for button in screen.buttons:
        view.add_item(
            discord.ui.Button(
                label=button.label,
                custom_id=button.key,
                style=discord.ButtonStyle[button.style],
                disabled=not button.enabled,
            )
        )
    for address in screen.addresses:
        view.add_item(discord.ui.Button(label=address.label, url=address.url))
    # discord.py keeps no stopped view, so none can time out or pile up in memory.
    # Presses are routed by their keys, in `on_interaction`.
    view.stop()
    return view


def mentions_of(screen: Screen) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in screen.pings]
    return discord.AllowedMentions(
        users=users or False, roles=False, everyone=False, replied_user=False
    )


def sent_message(message: discord.Message) -> SentMessage:
    return SentMessage(message.channel.id, message.id, has_picture=bool(message.attachments))


def keys_in(message: discord.Message) -> list[str]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [part.custom_id for row in rows for part in row.children if part.custom_id]


def modal_of(form: Form, interaction_id: int) -> discord.ui.Modal:
    # Phones show an earlier form's content when the ids are the same (discord-api-docs issue 7554).
    unique = f"{_UNIQUE_MARK}{interaction_id:x}"
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=_TEXT_FIELD + unique,
        style=discord.TextStyle.paragraph,
        placeholder=form.placeholder,
        default=form.filled_in or None,
        max_length=form.longest,
    )
    modal = discord.ui.Modal(title=form.title, custom_id=form.key + unique)
    modal.add_item(discord.ui.TextDisplay(form.text))
    modal.add_item(discord.ui.Label(text=form.label, component=box))
    modal.stop()
    return modal


def unmarked(custom_id: str) -> str:
    """Without the ending that `modal_of` adds."""
    return custom_id.partition(_UNIQUE_MARK)[0]


def typed_in(submission: object) -> str:
    """What was typed in a `modal_of`'s box, wherever Discord nests it in the submitted data."""
    match submission:
        case {"custom_id": str(field), "value": str(typed)} if unmarked(field) == _TEXT_FIELD:
            return typed
        case {"component": child}:
            return typed_in(child)
        case {"components": list(children)}:
            return "".join(map(typed_in, children))
        case _:
            return ""
