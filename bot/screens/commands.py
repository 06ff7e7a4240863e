"""Declaring a slash command, once, for Discord and the terminal alike."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from bot.features.difficulty.rules import Upload
from bot.i18n import LazyText, plain_text
from bot.i18n.checks import TAG
from bot.play.players.model import Player
from bot.screens.context import ChannelId, Context, Role
from bot.screens.handlers import Callback, Handler, P, R, without_none

# Besides these, an option can be an enum with `choices`. Each front end has a reader for each.
OPTION_TYPES = (str, int, bool, Player, Role, ChannelId, Upload)

# Discord's limits. It refuses the whole sync for one command that breaks them.
# The Devanagari and Thai scripts are named, as their marks are not letters.
_NAME = re.compile(r"[-\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")
_LONGEST_DESCRIPTION = 100
_LONGEST_TEXT = 6000
_MOST_CHOICES = 25


class Suggestion(NamedTuple):
    name: str
    value: str


# From what has been typed so far. Given the whole name of a suggestion, it must offer that one.
Autocomplete = Callable[[Context, str], Awaitable[Sequence[Suggestion]]]


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    """Makes a handler's parameter an option: `minutes: Annotated[int, Option(...)] = 10`."""

    description: LazyText
    _: KW_ONLY
    # Bounds on a number, or on the length of a text.
    min: int | None = None
    max: int | None = None
    # The members of an enum, or the kinds of game, that are on offer, each with its label.
    choices: Mapping[Any, LazyText] = field(default_factory=dict)
    autocomplete: Autocomplete | None = None


@dataclass(frozen=True, slots=True)
class Parameter:
    """An option, with what the handler's signature says of it."""

    name: str
    type: Any
    required: bool
    option: Option

    @property
    def choices(self) -> dict[str, object]:
        """By the value that is sent or typed. It is public, so a member is never renamed."""
        return {
            each.name.lower() if isinstance(each, Enum) else each: each
            for each in self.option.choices
        }


@dataclass(frozen=True, eq=False)
class Command(Handler[P, R]):
    description: LazyText
    parameters: Mapping[str, Parameter]
    in_dms: bool = False
    # Although it is for managers, anyone may use it in a private chat, which has none.
    open_in_chats: bool = False

    async def __call__(self, ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if self.open_in_chats and ctx.in_private_chat:
            ctx = replace(ctx, manages_server=True)
        for name, given in kwargs.items():
            if isinstance(given, str) and (suggest := self.parameters[name].option.autocomplete):
                kwargs[name] = await _suggested_value(ctx, suggest, given)
        return await super().__call__(ctx, *args, **kwargs)


async def _suggested_value(ctx: Context, suggest: Autocomplete, given: str) -> str:
    """Discord sometimes sends a suggestion's name in place of its value.

    Suggesting again turns it back, so that no handler has to read a name, in any language.
    """
    with plain_text():
        offered = await suggest(ctx, given)
    return next((each.value for each in offered if each.name == given.strip()), given)


def command(
    name: str, description: LazyText, **flags: bool
) -> Callable[[Callback[P, R]], Command[P, R]]:
    """Declare `/name`. Every parameter after the context is annotated with an `Option`.

    The flags are those of a `Command` and a `Handler`, such as `managers_only`.
    """
    if not is_valid_name(name):
        raise ValueError(f"the name /{name} must be 1 to 32 small letters, digits, - or _")
    _check_description(f"/{name}", description)

    def declare(callback: Callback[P, R]) -> Command[P, R]:
        _, *options = inspect.signature(callback, eval_str=True).parameters.values()
        parameters = {each.name: _parameter(name, each) for each in options}
        return Command(name, callback, description, parameters, **flags)

    return declare


def _parameter(command_name: str, declared: inspect.Parameter) -> Parameter:
    where, annotation = f"`{declared.name}` of /{command_name}", declared.annotation
    annotated, *notes = get_args(annotation) if get_origin(annotation) is Annotated else (None,)
    option = next((note for note in notes if isinstance(note, Option)), None)
    if option is None:
        raise TypeError(f"{where} must be annotated as Annotated[type, Option(...)]")

    kind = without_none(annotated)
    if option.choices:
        if not all(isinstance(each, Enum | str) and type(each) is kind for each in option.choices):
            raise TypeError(f"the choices for {where} must be members of its enum")
    elif kind not in OPTION_TYPES:
        raise TypeError(f"{where} must have one of OPTION_TYPES, or be an enum with choices")
    _check_option(where, kind, option)
    required = declared.default is declared.empty
    return Parameter(declared.name, kind, required, option)


def _check_option(where: str, kind: object, option: Option) -> None:
    for words in (option.description, *option.choices.values()):
        _check_description(where, words)
    bounds = [bound for bound in (option.min, option.max) if bound is not None]
    if bounds and kind not in (int, str):
        raise TypeError(f"{where} cannot have bounds, as it is neither an int nor a str")
    if option.autocomplete and kind is not str:
        raise TypeError(f"{where} cannot have autocomplete, as it is not a str")
    if kind is str and not all(0 <= bound <= _LONGEST_TEXT for bound in bounds):
        raise ValueError(f"the bounds of {where} must be from 0 to {_LONGEST_TEXT} characters")
    if len(option.choices) > _MOST_CHOICES:
        raise ValueError(f"{where} has more than {_MOST_CHOICES} choices")


def is_valid_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and name == name.lower()


def is_valid_description(words: str) -> bool:
    return 0 < len(words) <= _LONGEST_DESCRIPTION


def _check_description(where: str, words: LazyText) -> None:
    if not is_valid_description(words) or TAG.search(words):
        raise ValueError(
            f"the words for {where} must be 1 to {_LONGEST_DESCRIPTION} characters, with no tags"
        )
