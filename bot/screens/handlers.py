"""What commands, buttons and forms have in common."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from types import NoneType
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, get_args

from bot.core.refusals import RefusedError
from bot.screens.context import Context
from bot.screens.screen import Form, Screen

P = ParamSpec("P")
R = TypeVar("R", bound=Screen | Form)
Callback = Callable[Concatenate[Context, P], Awaitable[R]]
# A handler that has been given everything but its context.
Work = Callable[[Context], Awaitable[Screen | Form]]


@dataclass(frozen=True, eq=False)
class Handler(Generic[P, R]):
    """A declared function. Call it as you would the function: it checks who is asking first."""

    name: str
    callback: Callback[P, R]
    _: KW_ONLY
    managers_only: bool = False
    # It works even in a group where the bot will not play, as a person's data must.
    always: bool = False
    # Although it is for managers, so may anyone who can time members out.
    moderators_too: bool = False

    async def __call__(self, ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if ctx.shut_out and not self.always:
            raise RefusedError(ctx.shut_out)
        # A server can open any command to anyone, and a button outlasts its reader's permissions.
        if self.moderators_too:
            ctx.require_moderator()
        elif self.managers_only:
            ctx.require_manager()
        return await self.callback(ctx, *args, **kwargs)


def without_none(annotation: Any) -> Any:
    """`int` for both `int` and `int | None`."""
    match get_args(annotation):
        case (kind, other) if other is NoneType:
            return kind
        case _:
            return annotation
