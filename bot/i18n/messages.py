"""Looking a message up, and filling in its parts.

A message is a whole sentence, in English, with named parts: `_("You scored {score}.", score=9)`.
It may hold `<b>` for emphasis and `<code>` for something to type, which each medium shows its
own way. A part that is a number, a date or a time is written as the language writes it, and a
string is escaped unless it is `Markup` or another message. A command or option in `<code>` is
given the name that its reader can type.
"""

from collections.abc import Mapping
from datetime import date, datetime
from functools import lru_cache
from gettext import NullTranslations

from bot.i18n import formats
from bot.i18n.checks import CODE, TAG
from bot.i18n.command_names import as_listed
from bot.i18n.markup import Markup, escape
from bot.i18n.reader import Medium, Reader, current_reader

_MARKDOWN_FOR_TAG = {"b": "**", "code": "`"}


def _(message: str, /, **parts: object) -> Markup:
    return _filled(_translations().gettext(message), parts)


def pgettext(context: str, message: str, /, **parts: object) -> Markup:
    """For English that means two things: `context` tells a translator which this is."""
    return _filled(_translations().pgettext(context, message), parts)


def ngettext(singular: str, plural: str, count: int, /, **parts: object) -> Markup:
    """The form that suits `count`, which is also the part named `{count}`."""
    return _filled(_translations().ngettext(singular, plural, count), {"count": count, **parts})


class LazyText(str):
    """A message that is declared before its reader is known, such as a button's label.

    Its value is its English, so it compares and hashes the same for every reader. `str()`, an
    f-string or being part of another message gives it in the reader's language.
    """

    context: str | None = None
    # The parts that are known already, such as the label of a button that the message names.
    parts: Mapping[str, "LazyText"] = {}

    @property
    def english(self) -> str:
        return super().__str__()

    def template(self) -> str:
        """Translated, but with its `{parts}` left open."""
        return _styled(self._translated(), current_reader())

    def fill(self, /, **parts: object) -> Markup:
        return _filled(self._translated(), {**self.parts, **parts})

    def _translated(self) -> str:
        if self.context is None:
            return _translations().gettext(self.english)
        return _translations().pgettext(self.context, self.english)

    def __str__(self) -> str:
        return self.fill()

    def __format__(self, spec: str) -> str:
        return format(self.fill(), spec)


def lazy(message: str, /, **parts: LazyText) -> LazyText:
    text = LazyText(message)
    text.parts = parts
    return text


def lazy_pgettext(context: str, message: str, /) -> LazyText:
    text = LazyText(message)
    text.context = context
    return text


def _translations() -> NullTranslations:
    return current_reader().language.translations


def _filled(template: str, parts: Mapping[str, object]) -> Markup:
    shown = {name: _shown(part) for name, part in parts.items()}
    return Markup(_styled(template, current_reader()).format_map(shown))


@lru_cache(maxsize=4096)
def _styled(template: str, reader: Reader) -> str:
    template = CODE.sub(lambda typed: as_listed(typed[0], reader.commands_in), template)
    if reader.medium is Medium.PLAIN:
        return TAG.sub("", template)
    return TAG.sub(lambda tag: _MARKDOWN_FOR_TAG[tag[1]], template)


def _shown(part: object) -> str:
    match part:
        case Markup():
            return part
        case int():
            return formats.number(part)
        case LazyText():
            return part.fill()
        case datetime():
            return formats.at_time(part)
        case date():
            return formats.long_date(part)
        case _:
            return escape(str(part))
