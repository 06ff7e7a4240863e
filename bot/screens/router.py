"""From a command's name or a button's key to its handler, and from any error to a message."""

import logging
from collections.abc import Awaitable, Iterable, Mapping
from types import ModuleType
from typing import Any, TypeVar

import bot.screens
from bot.core.database.errors import StoreError
from bot.core.discovery import modules_of
from bot.core.refusals import RefusedError, or_refuse
from bot.core.text import engine_errors, refusals
from bot.play.refusals import PlayReason
from bot.screens.commands import Command
from bot.screens.components import ButtonHandler, FormHandler
from bot.screens.context import Context
from bot.screens.handlers import Handler
from bot.screens.screen import Form, Screen
from engine import UnreadableBoardError

_Handler = TypeVar("_Handler", bound=Handler[..., Any])

log = logging.getLogger(__name__)


def find_handlers(kind: type[_Handler], modules: Iterable[ModuleType]) -> dict[str, _Handler]:
    """The handlers of one kind that the modules declare, by name. No two may share a name."""
    found: dict[str, _Handler] = {}
    for module in modules:
        for handler in vars(module).values():
            if isinstance(handler, kind) and found.setdefault(handler.name, handler) is not handler:
                first, second = found[handler.name].callback, handler.callback
                raise ValueError(
                    f"{handler.name!r} is declared twice: by {first.__module__}.{first.__name__} "
                    f"and by {second.__module__}.{second.__name__}"
                )
    return dict(sorted(found.items()))


_MODULES = modules_of(bot.screens)
COMMANDS: Mapping[str, Command[..., Screen | Form]] = find_handlers(Command, _MODULES)
BUTTONS: Mapping[str, ButtonHandler[..., Screen | Form]] = find_handlers(ButtonHandler, _MODULES)
FORMS: Mapping[str, FormHandler[..., Screen | Form]] = find_handlers(FormHandler, _MODULES)


async def press(ctx: Context, key: str) -> Screen | Form:
    handler = _handler_of(key, BUTTONS)
    return await handler(ctx, *handler.arguments(key))


async def submit(ctx: Context, key: str, typed: str) -> Screen | Form:
    handler = _handler_of(key, FORMS)
    return await handler(ctx, typed, *handler.arguments(key))


def is_slow(key: str) -> bool:
    """Whether a front end should show that it is working on this button."""
    handler = BUTTONS.get(key.partition(":")[0])
    return handler is not None and handler.slow


async def handle_errors(work: Awaitable[Screen | Form]) -> Screen | Form:
    """The one place that tells a player's mistake from a fault or a bug."""
    try:
        return await work
    except RefusedError as refusal:
        return Screen(refusals.explain(refusal))
    except UnreadableBoardError as error:
        return Screen(engine_errors.explain(error))
    except StoreError as error:
        log.error("A request was not saved: %s", error)
        return Screen(refusals.store_fault(error))
    except Exception:
        log.exception("A request failed")
        return Screen(refusals.BUG)


def _handler_of(key: str, handlers: Mapping[str, _Handler]) -> _Handler:
    return or_refuse(handlers.get(key.partition(":")[0]), PlayReason.GONE)
