"""Declaring what a button or a form does.

A key, Discord's `custom_id`, is the handler's name and then its arguments, as in `page:1:42:3`. It
holds all the state, so it works after a restart. Old messages keep their keys: never rename a
released handler, and give any new parameter a default and the last place.
"""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic

from bot.core.refusals import RefusedError
from bot.play.refusals import PlayReason
from bot.screens.handlers import Callback, Handler, P, R, without_none

_NAME = re.compile(r"[a-z-]+")
_NUMBER = re.compile(r"[0-9]{1,19}")
_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True, eq=False)
class ComponentHandler(Handler[..., R], Generic[P, R]):
    """`P` is what the key holds: whole numbers, booleans and members of an `IntEnum`."""

    signature: inspect.Signature
    # Whether a front end should show that it is working on this.
    slow: bool = False

    def key(self, *args: P.args, **kwargs: P.kwargs) -> str:
        values = list(self.signature.bind(*args, **kwargs).arguments.items())
        while values and values[-1][1] is None:
            values.pop()
        if [name for name, _ in values] != list(self.signature.parameters)[: len(values)]:
            raise TypeError(f"a key for {self.name} can leave out only its last arguments")
        return key_of(self.name, *(value for _, value in values))

    def arguments(self, key: str) -> list[Any]:
        """What `key` holds. One that no version of the bot could have made is refused."""
        numbers, parameters = key.split(":")[1:], self.signature.parameters.values()
        if not all(_NUMBER.fullmatch(each) and int(each) <= _LARGEST_ID for each in numbers):
            raise RefusedError(PlayReason.GONE)
        try:
            self.signature.bind(*numbers)
            given = zip(parameters, numbers, strict=False)
            return [parameter.annotation(int(number)) for parameter, number in given]
        except (TypeError, ValueError):
            raise RefusedError(PlayReason.GONE) from None


class ButtonHandler(ComponentHandler[P, R]):
    """Called with the context, then what its key holds."""


class FormHandler(ComponentHandler[P, R]):
    """Called with the context, the text that was typed, then what its key holds."""


def key_of(name: str, *arguments: int) -> str:
    """For a button whose handler cannot be imported, because that screen leads back to this one."""
    return ":".join((name, *(str(int(each)) for each in arguments)))


def button(name: str, **flags: bool) -> Callable[[Callback[P, R]], ButtonHandler[P, R]]:
    """Declare what a press does. Show the button with `Button(label, handler.key(...))`.

    The flags are `slow` and those of a `Handler`.
    """

    def declare(callback: Callback[P, R]) -> ButtonHandler[P, R]:
        return ButtonHandler(name, callback, _key_signature(name, callback, 1), **flags)

    return declare


def form(
    name: str, **flags: bool
) -> Callable[[Callback[Concatenate[str, P], R]], FormHandler[P, R]]:
    """Declare what submitting a form does. Open it by returning `Form(handler.key(...), ...)`."""

    def declare(callback: Callback[Concatenate[str, P], R]) -> FormHandler[P, R]:
        return FormHandler(name, callback, _key_signature(name, callback, 2), **flags)

    return declare


def _key_signature(name: str, callback: Callable[..., object], skipped: int) -> inspect.Signature:
    if not _NAME.fullmatch(name):
        raise ValueError(f"the key {name!r} may hold only small letters and hyphens")
    declared = list(inspect.signature(callback, eval_str=True).parameters.values())[skipped:]
    parameters = [each.replace(annotation=without_none(each.annotation)) for each in declared]
    for each in parameters:
        if not (isinstance(each.annotation, type) and issubclass(each.annotation, int)):
            raise TypeError(f"`{each.name}` of the key {name} must be an int, a bool or an IntEnum")
    return inspect.Signature(parameters)
