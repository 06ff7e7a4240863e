"""A number with its name, which chat shows in a line and the page in a tile."""

from typing import NamedTuple

from bot.i18n import markup


class Figure(NamedTuple):
    label: str
    value: str
    # For chat, where the label and then the value would read badly.
    sentence: str | None = None

    def in_chat(self) -> str:
        return self.sentence or markup.spaced(self.label, markup.bold(self.value))


def line_of(group: list[Figure]) -> str:
    return markup.dotted(*(figure.in_chat() for figure in group))
