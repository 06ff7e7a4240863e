"""What a front end is asked to show."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal

from engine import Board, Move


class Action(StrEnum):
    """What buttons and forms do. Old messages carry these names, so they never change."""

    PLAY_DAILY = "daily"
    SHOW_GAME = "game"
    OPEN_FORM = "form"
    SUBMIT_MOVES = "moves"
    ASK_FINISH = "ask-finish"
    FINISH = "finish"
    UNDO = "undo"
    RESTART = "restart"
    NEW_PRACTICE = "practice"
    SHARE = "share"
    LEADERBOARD = "leaderboard"
    TURN_PAGE = "page"
    JOIN_RACE = "join"
    START_RACE = "start"
    PLAY_RACE = "race"
    REMATCH = "rematch"
    STOP_REMINDERS = "stop-reminders"


def key(action: Action, *numbers: int) -> str:
    """All that a button or form remembers, which is why they work after a restart."""
    return ":".join((action, *map(str, numbers)))


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    key: str
    style: Literal["primary", "secondary", "danger"] = "secondary"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Grid:
    """A board picture's content, for a front end that draws boards its own way."""

    board: Board
    last_move: Move | None = None
    marked: Move | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    """`draw` is slow: call it in a thread."""

    filename: str
    alt_text: str
    draw: Callable[[], bytes]
    grid: Grid | None = None


class Place(Enum):
    PRIVATE = auto()
    PUBLIC = auto()
    # Private, and in place of the private message whose button was pressed, if there is one.
    SAME_MESSAGE = auto()


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    pictures: tuple[Picture, ...] = ()
    buttons: tuple[Button, ...] = ()
    place: Place = Place.PRIVATE
    # A player needs only their newest board, so a front end may remove the one before.
    is_board: bool = False
    # Called after sending, with whether the screen arrived.
    report: Callable[[bool], Awaitable[None]] | None = None


@dataclass(frozen=True, slots=True)
class Form:
    """One text box, under some text. What is typed comes back with the `key`."""

    key: str
    title: str
    text: str
    label: str
    placeholder: str
    filled_in: str
    longest: int
