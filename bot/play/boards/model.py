"""A board that the bot has dealt."""

from dataclasses import dataclass, replace

from engine import COLUMNS, ROWS, Board


@dataclass(frozen=True, slots=True)
class Deal:
    """A board that the bot has dealt. Its best line is kept out, so no screen can leak it."""

    id: int
    seed: str
    board: Board
    stars: int
    best_known: int | None
    typical: int | None

    def concealed(self) -> "Deal":
        """With its stars, but neither its digits nor the seed that deals them."""
        return replace(self, seed="", board=Board(bytes(ROWS * COLUMNS)), typical=None)
