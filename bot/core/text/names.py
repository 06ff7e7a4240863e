"""Names for a list of people, such that nobody in it looks like another, or like nobody."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count
from typing import Protocol

from bot.i18n.markup import LONGEST_NAME

_SHORTEST_TAG = 4
# Unicode files these as letters, symbols or marks, but they draw nothing: the Hangul fillers, the
# blank Braille cell, the grapheme joiner, two Khmer vowels and the variation selectors.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5") | {
    chr(code) for code in range(0xFE00, 0xFE10)
}


class Person(Protocol):
    @property
    def user_id(self) -> int: ...

    @property
    def name(self) -> str: ...


def told_apart(people: Iterable[Person]) -> dict[int, str]:
    """Each person's name by their id, as plain text that still needs escaping.

    A name that is blank, or looks like another here, gains the end of its owner's id: `Sam #4821`.
    """
    names = {person.user_id: person.name for person in people}
    shown = dict(names)
    tagged: set[int] = set()
    # More than one round only if somebody has named themselves after another's tagged name.
    while unclear := _unclear(shown) - tagged:
        tagged |= unclear
        for user_id, tag in _tags(tagged).items():
            name = names[user_id] if _look(names[user_id]) else ""
            shown[user_id] = f"{name[: LONGEST_NAME - len(tag) - 1]} {tag}".strip()
    return shown


def of(person: Person) -> str:
    """The name of somebody who is shown alone."""
    return told_apart([person])[person.user_id]


def is_blank(name: str) -> bool:
    return not _look(name)


def _unclear(names: dict[int, str]) -> set[int]:
    looks = {user_id: _look(name) for user_id, name in names.items()}
    uses = Counter(looks.values())
    return {user_id for user_id, look in looks.items() if not look or uses[look] > 1}


def _look(name: str) -> str:
    """What is left of a name without its spaces and whatever else cannot be seen."""
    if name.isascii() and name.isalnum():
        return name
    return "".join(
        each
        for each in unicodedata.normalize("NFKC", name)
        if each not in _BLANKS
        and not each.isspace()
        and unicodedata.category(each) not in ("Cc", "Cf")
    )


def _tags(user_ids: Collection[int]) -> dict[int, str]:
    digits = next(
        length
        for length in count(_SHORTEST_TAG)
        if len({str(user_id)[-length:] for user_id in user_ids}) == len(user_ids)
    )
    return {user_id: f"#{str(user_id)[-digits:]}" for user_id in user_ids}
