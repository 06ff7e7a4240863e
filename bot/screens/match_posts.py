"""What a match shows in its channel."""

from typing import NamedTuple

from bot.screens.screen import Screen


class MatchPost(NamedTuple):
    """Each is sent once, with its `pings`, and then edited whenever it changes."""

    message: Screen
    # A reply to the message. None until there is an ending to tell.
    ending: Screen | None = None
