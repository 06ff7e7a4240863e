"""The words that the page holds itself. Each feature's module has them as `WORDS`.

`index.html` takes one as `$key`, and a script as `translate("key", parts)`. Where chat says the
same thing, use its message, so that there is one wording and one translation.
"""

import sys

from bot.core.discovery import modules_of
from bot.i18n import LazyPlural, LazyText

Words = dict[str, LazyText | LazyPlural]


def declared() -> Words:
    words: Words = {}
    for module in modules_of(sys.modules[__name__]):
        if taken := words.keys() & module.WORDS:
            raise ValueError(f"{module.__name__} declares {sorted(taken)} a second time")
        words |= module.WORDS
    return words


def translated() -> dict[str, str | dict[str, str]]:
    """Every message in the reader's language, with its parts left open."""
    return {
        key: message.templates() if isinstance(message, LazyPlural) else message.template()
        for key, message in declared().items()
    }
