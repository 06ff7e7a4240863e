"""A player, their active game, and how they like a board shown."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Player:
    """A person in one server."""

    server_id: int
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Selection:
    """`at` is None for a game that was selected for the player, and that they may not have seen."""

    game_id: int
    at: datetime | None


@dataclass(frozen=True, slots=True)
class Display:
    text_board: bool = False
    portrait: bool = False
