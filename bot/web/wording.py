"""The translations that the page's scripts need."""

from functools import cache
from pathlib import Path

from bot.i18n import ENGLISH, Language
from bot.i18n.scripts import messages_in

_SAMPLE_COUNTS = 200


@cache
def translations(language: Language) -> dict[str, str | dict[str, str]]:
    """By their English, which the scripts fall back on. A plural has a form for each category."""
    found: dict[str, str | dict[str, str]] = {}
    if language is ENGLISH:
        return found
    catalogue = language.translations
    # gettext numbers its forms and CLDR names them, so ask for a count of each category.
    counts = {language.locale.plural_form(count): count for count in range(_SAMPLE_COUNTS)}
    for script in sorted(Path(__file__).with_name("static").rglob("*.js")):
        for context, english, plural, _note in messages_in(script):
            if plural:
                forms = {name: catalogue.ngettext(english, plural, n) for name, n in counts.items()}
                found[f"{english}|{plural}"] = forms
            elif context:
                found[f"{context}|{english}"] = catalogue.pgettext(context, english)
            else:
                found[english] = catalogue.gettext(english)
    return found
