"""Who is reading: their language and time zone, and what will show the text.

A front end says so once, where a request enters. Tasks that the request starts inherit it.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from datetime import tzinfo
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from bot.i18n.languages import ENGLISH, Language

_Function = TypeVar("_Function", bound=Callable[..., object])


class Medium(Enum):
    # Discord's dialect. The terminal displays it too.
    MARKDOWN = auto()
    # The page, pictures, alt text and the operator's commands.
    PLAIN = auto()


class Reader(NamedTuple):
    language: Language
    medium: Medium
    # The language in which sentences name commands: `language` or English.
    commands_in: Language
    # For plain text, which gives times in UTC if it is not known.
    zone: tzinfo | None = None


_DEFAULT = Reader(ENGLISH, Medium.MARKDOWN, ENGLISH)
_reader = ContextVar("reader", default=_DEFAULT)


def current_reader() -> Reader:
    return _reader.get()


@contextmanager
def reading(
    language: Language | None = None,
    medium: Medium | None = None,
    commands_in: Language | None = None,
    zone: tzinfo | None = None,
) -> Iterator[None]:
    """Write for this reader inside the block. What is not given stays as it was.

    `commands_in` is the language in which the reader's Discord lists commands. Unless that is
    also the one that they read, sentences give the English names, which work for everyone.
    """
    outer = _reader.get()
    if language is None:
        language, commands_in = outer.language, outer.commands_in
    commands_in = language if commands_in is language else ENGLISH
    token = _reader.set(Reader(language, medium or outer.medium, commands_in, zone or outer.zone))
    try:
        yield
    finally:
        _reader.reset(token)


def plain_text() -> AbstractContextManager[None]:
    """Write without markup inside the block, in the same language."""
    return reading(medium=Medium.PLAIN)


def for_current_reader(function: _Function) -> _Function:
    """Keep the present reader for a function that is called later, or on another thread."""
    return reading(*_reader.get())(function)
