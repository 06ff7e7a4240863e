"""The engine's errors, in the reader's language. Their English is in `engine/messages.py`."""

from bot.i18n import Markup, _, markup, ngettext, pgettext
from engine.errors import EngineError
from engine.messages import Fact, Message

# Facts that are the engine's own notation, and hold nothing that a player typed.
_NOTATION = {"working"}


def explain(error: EngineError) -> Markup:
    """One whole sentence or more."""
    return markup.spaced(*map(_translated, error.messages))


def _translated(message: Message) -> Markup:
    singular, plural = message.code.value
    parts = {name: _part(name, fact) for name, fact in message.facts.items()}
    if plural:
        return ngettext(singular, plural, message.count, **parts)
    return _(singular, **parts)


def _part(name: str, fact: Fact) -> object:
    if isinstance(fact, tuple):
        return Markup(pgettext("between the items of a list", ", ").join(map(_translated, fact)))
    return Markup(fact) if name in _NOTATION else fact
