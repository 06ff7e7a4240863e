"""What a page may send. Anything else is a `MalformedError`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, TypeVar, get_args

from bot.features.sign_in.links import Target, TargetType
from bot.play.games.held_moves import HeldMove
from engine import Move

Action = Literal["undo", "restart", "clock-on", "clock-off", "finish"]
ACTIONS: tuple[Action, ...] = get_args(Action)

# Ids and page numbers stay well inside SQLite's integers.
MOST_DIGITS = 15

_Value = TypeVar("_Value")


class MalformedError(ValueError):
    """Our page never sends this."""


@dataclass(frozen=True, slots=True)
class Greeting:
    """A socket's first message."""

    token: str
    target: Target
    # The page has lost its connection and come back, perhaps with nobody looking at it.
    reconnecting: bool


@dataclass(frozen=True, slots=True)
class Change:
    """Something to do to the game as it stood at `revision`, which numbers the request."""

    revision: int
    what: Move | list[HeldMove] | Action


class Fields:
    """A JSON object or a query string. A field that is absent or null reads as None."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def text(self, name: str) -> str | None:
        return self._of_type(name, str)

    def flag(self, name: str) -> bool:
        return self._of_type(name, bool) or False

    def number(self, name: str) -> int | None:
        """A whole number that is not negative."""
        value = self._values.get(name)
        if value is None:
            return None
        digits = str(value)
        if not (digits.isascii() and digits.isdigit() and len(digits) <= MOST_DIGITS):
            raise MalformedError
        return int(digits)

    def move(self, name: str) -> Move:
        """Four whole numbers, which must be there."""
        match self._values.get(name):
            case [int(), int(), int(), int()] as corners:
                return Move(*map(int, corners))
        raise MalformedError

    def choice(self, name: str, choices: Mapping[str, _Value]) -> _Value | None:
        chosen = self.text(name)
        if chosen is not None and chosen not in choices:
            raise MalformedError
        return None if chosen is None else choices[chosen]

    def _of_type(self, name: str, wanted: type[_Value]) -> _Value | None:
        value = self._values.get(name)
        if value is None or isinstance(value, wanted):
            return value
        raise MalformedError


def read_object(text: object) -> dict[str, object]:
    try:
        parsed = json.loads(text) if isinstance(text, str | bytes) else None
    except (ValueError, RecursionError):
        raise MalformedError from None
    if not isinstance(parsed, dict):
        raise MalformedError
    return parsed


def read_greeting(text: object) -> Greeting:
    match greeting := read_object(text):
        case {"token": str(token)}:
            target = _read_target(greeting.get("watch"))
            return Greeting(token, target, Fields(greeting).flag("reconnecting"))
    raise MalformedError


def read_request(text: object) -> Change | Literal["pulse"]:
    match read_object(text):
        case {"do": "move", "revision": int(revision), "move": [int(), int(), int(), int()] as at}:
            return Change(revision, Move(*map(int, at)))
        case {"do": "held", "revision": int(revision), "moves": list(moves)}:
            return Change(revision, list(map(_read_held_move, moves)))
        case {"do": what, "revision": int(revision)} if what in ACTIONS:
            return Change(revision, what)
        case {"ask": "pulse"}:
            return "pulse"
    raise MalformedError


def _read_held_move(given: object) -> HeldMove:
    """Its corners, and then the milliseconds for which the game's clock had run."""
    match given:
        case [int(r1), int(c1), int(r2), int(c2), int(elapsed)] if 0 <= elapsed < 10**MOST_DIGITS:
            return HeldMove(Move(*map(int, (r1, c1, r2, c2))), timedelta(milliseconds=elapsed))
    raise MalformedError


def _read_target(watch: object) -> Target:
    if isinstance(watch, dict):
        for name, kind in (("game", TargetType.GAME), ("race", TargetType.RACE)):
            if number := Fields(watch).number(name):
                return Target(kind, number)
    raise MalformedError
