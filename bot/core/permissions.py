"""Discord's permissions, and their names."""

from collections.abc import Sequence
from enum import StrEnum, auto

from bot.i18n import Markup, formats, lazy


class Permission(StrEnum):
    """What the bot may need in a channel. The values are discord.py's names, and are stored."""

    VIEW_CHANNEL = auto()
    SEND_MESSAGES = auto()
    SEND_MESSAGES_IN_THREADS = auto()
    ATTACH_FILES = auto()
    MANAGE_THREADS = auto()
    CONNECT = auto()


_PERMISSIONS = {
    # Translators: use the name that Discord's own settings give each permission.
    Permission.VIEW_CHANNEL: lazy("View Channel"),
    Permission.SEND_MESSAGES: lazy("Send Messages"),
    Permission.SEND_MESSAGES_IN_THREADS: lazy("Send Messages in Threads"),
    Permission.ATTACH_FILES: lazy("Attach Files"),
    Permission.MANAGE_THREADS: lazy("Manage Threads"),
    Permission.CONNECT: lazy("Connect"),
}


def permission_names(listed: Sequence[Permission]) -> Markup:
    return formats.listed([_PERMISSIONS[each] for each in listed])
