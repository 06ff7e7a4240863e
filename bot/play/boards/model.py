"""A board that the bot has dealt."""

from dataclasses import dataclass, replace

from engine import COLUMNS, ROWS, Board

# Of a seed that a player can type.
LONGEST_SEED = 100


@dataclass(frozen=True, slots=True)
class Deal:
    """A board that the bot has dealt. Its best line is kept out, so no screen can leak it."""

    id: int
    seed: str
    board: Board
    stars: int
    best_known: int | None
    typical: int | None

    @property
    def is_position(self) -> bool:
        """No seed deals it, so its cells stand in for one. A player's seed is never that long."""
        return len(self.seed) == ROWS * COLUMNS

    @property
    def has_public_seed(self) -> bool:
        """A longer one is never shown, and could not be typed back."""
        return len(self.seed) <= LONGEST_SEED

    def concealed(self) -> "Deal":
        """With its stars, but neither its digits nor the seed that deals them."""
        return replace(self, seed="", board=Board(bytes(ROWS * COLUMNS)), typical=None)
