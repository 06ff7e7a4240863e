"""A number with its name, which chat shows in a line and the page in a tile."""

from typing import NamedTuple

from bot.i18n import markup


class Figure(NamedTuple):
    label: str
    value: str
    # What else there is to say of it, such as its date.
    detail: str | None = None


def line_of(group: list[Figure]) -> str:
    return markup.dotted(
        *(
            markup.dotted(markup.spaced(label, markup.bold(value)), detail)
            for label, value, detail in group
        )
    )
