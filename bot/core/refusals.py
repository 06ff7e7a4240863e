"""The requests that the rules turn down."""

from enum import Enum
from typing import TypeVar

from bot.i18n import LazyText, lazy
from bot.i18n.command_names import as_listed, option_as_listed

_Found = TypeVar("_Found")


class Reason(Enum):
    """Each feature lists its own in a subclass. A value is the explanation that players read."""

    _value_: LazyText


class CoreReason(Reason):
    NEEDS_MANAGER = lazy("That needs the <b>Manage Server</b> permission.")
    NEEDS_MODERATOR = lazy(
        "That needs the <b>Manage Server</b> or the <b>Timeout Members</b> permission."
    )
    NOT_A_MEMBER = lazy(
        "That needs me to send messages of my own, which Discord allows only in a server "
        "that has added me."
    )
    MISSING_PERMISSIONS = lazy(
        "I lack {permissions} in {channel_id}. Allow that for me there, or use another channel."
    )
    TIME_UNKNOWN = lazy(
        "I'm waiting for Discord to tell me the time. Nothing was changed, so try again shortly."
    )
    OUT_OF_RANGE = lazy("<code>{name}</code> goes from {least} to {most}, so it can't be {value}.")
    ONE_OPTION_ONLY = lazy("Give only one of {options}.")
    TOO_FAST = lazy("That's a lot at once, so I didn't do it. Try again in {seconds} s.")
    ONE_AT_A_TIME = lazy("I'm still working on your last request.")
    WORKER_BUSY = lazy("I'm busy analysing for others. Try again in a minute; moves still work.")
    WORKER_DIED = lazy("The analysis was cut short. Try again; moves still work.")


class RefusedError(Exception):
    """Nothing was changed. `facts` fill in the explanation."""

    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason.name)
        self.reason = reason
        self.facts = facts


def or_refuse(found: _Found | None, reason: Reason, **facts: object) -> _Found:
    """What a look-up found. If that is nothing, the request is turned down."""
    if found is None:
        raise RefusedError(reason, **facts)
    return found


def require_between(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        shown = as_listed(name)
        raise RefusedError(CoreReason.OUT_OF_RANGE, name=shown, value=value, least=least, most=most)


def require_at_most_one(command: str | None = None, /, **options: object) -> None:
    """A command whose options keep their English names in every language must name itself."""
    given = [
        option_as_listed(command, name) for name, value in options.items() if value is not None
    ]
    if len(given) > 1:
        raise RefusedError(CoreReason.ONE_OPTION_ONLY, options=given)
