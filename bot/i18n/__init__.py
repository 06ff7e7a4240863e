"""Messages in the reader's language, written for the medium that will show them."""

from bot.i18n.languages import ENGLISH, Language, best_language
from bot.i18n.markup import Markup
from bot.i18n.messages import LazyText, _, lazy, lazy_pgettext, ngettext, pgettext
from bot.i18n.reader import Medium, for_current_reader, plain_text, reading

__all__ = [
    "ENGLISH",
    "Language",
    "LazyText",
    "Markup",
    "Medium",
    "_",
    "best_language",
    "for_current_reader",
    "lazy",
    "lazy_pgettext",
    "ngettext",
    "pgettext",
    "plain_text",
    "reading",
]
