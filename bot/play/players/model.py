"""A player, and how they like a board shown."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    """A person in one server."""

    server_id: int
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Display:
    text_board: bool = False
    portrait: bool = False
