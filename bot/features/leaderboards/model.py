"""A page of any table of players."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.play.scores.model import Score

PAGE_SIZE = 10

AnyRow = TypeVar("AnyRow")


class Row(NamedTuple):
    rank: int
    score: Score


@dataclass(frozen=True)
class Table(Generic[AnyRow]):
    """One page. `own` is the reader's row, whether or not it is on that page."""

    rows: list[AnyRow]
    own: AnyRow | None
    players: int
    page: int

    @property
    def pages(self) -> int:
        return count_pages(self.players)

    @property
    def shown(self) -> list[AnyRow]:
        return self.rows if self.own is None or self.own in self.rows else [*self.rows, self.own]


def count_pages(players: int) -> int:
    return max(1, -(-players // PAGE_SIZE))
