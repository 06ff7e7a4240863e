"""What a front end is asked to show.

Each part is put into the reader's language as it is made, so a public screen that is made in the
server's language stays in it, whoever asked for it.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from bot.features.posts.model import SentMessage
from bot.features.sign_in.links import Target
from bot.i18n import LazyText, for_current_reader, plain_text
from engine import Board, Move

# One row, which a phone shows without pushing the conversation out of sight.
_MOST_PUBLIC_BUTTONS = 5


@dataclass(frozen=True, slots=True)
class _Labelled:
    label: str
    # The terminal accepts this as well as the label.
    english: str = field(init=False)

    def __post_init__(self) -> None:
        label = self.label
        object.__setattr__(self, "english", label.english if isinstance(label, LazyText) else label)
        with plain_text():
            _translate(self, "label")


@dataclass(frozen=True, slots=True)
class Button(_Labelled):
    """`key` comes from its handler, as in `hint.key(game_id)`."""

    key: str
    style: Literal["primary", "secondary", "danger"] = "secondary"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Link(_Labelled):
    """A button that opens the reader's own drag board. Without one, front ends leave it out."""

    target: Target


@dataclass(frozen=True, slots=True)
class Address(_Labelled):
    """A button that opens a web address. It holds no secret, so anyone may see it."""

    url: str


@dataclass(frozen=True, slots=True)
class Grid:
    """A board picture's content, for a front end that draws boards its own way."""

    board: Board
    last_move: Move | None = None
    marked: Move | None = None


@dataclass(frozen=True, slots=True)
class Attachment:
    """A picture, or any other attached file. `draw` may be slow: call it in a thread."""

    filename: str
    alt_text: str
    draw: Callable[[], bytes]
    grid: Grid | None = None

    def __post_init__(self) -> None:
        with plain_text():
            _translate(self, "alt_text")
            object.__setattr__(self, "draw", for_current_reader(self.draw))


class Delivery(Enum):
    """Who sees a screen, and whether it is a new message."""

    PRIVATE = auto()
    PUBLIC = auto()
    # Private, and in place of the private message whose button was pressed, if there is one.
    EDIT = auto()


@dataclass(frozen=True, slots=True)
class Screen:
    """List `buttons` with the most wanted first: a public screen drops those that do not fit."""

    text: str
    attachments: tuple[Attachment, ...] = ()
    buttons: tuple[Button, ...] = ()
    delivery: Delivery = Delivery.PRIVATE
    # Set on a player's own board. Only a game's newest is needed, so the one before may go.
    game_id: int | None = None
    # Called after sending, with whether the screen arrived.
    after_send: Callable[[bool], Awaitable[None]] | None = None
    link: Link | None = None
    # The users whom its mentions notify, when it is first sent.
    pings: tuple[int, ...] = ()
    addresses: tuple[Address, ...] = ()
    # Open the Activity instead, and show this screen only if that cannot be done.
    launches_activity: bool = False
    # Shown once Discord has accepted the launch, since a failure after that is not reported.
    after_launch: "Screen | None" = None
    # Sent next, as a message of its own, so that one request can answer both in public and not.
    then: "Screen | None" = None
    # Called with the public message that this became, by a front end that can edit it later.
    follow: Callable[[SentMessage], Awaitable[None]] | None = None

    def __post_init__(self) -> None:
        if self.link and self.delivery is Delivery.PUBLIC:
            raise ValueError("a personal link on a public screen would let anyone play the game")
        if self.delivery is Delivery.PUBLIC:
            room = _MOST_PUBLIC_BUTTONS - len(self.addresses)
            object.__setattr__(self, "buttons", self.buttons[:room])
        _translate(self, "text")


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

    def __post_init__(self) -> None:
        _translate(self, "text")
        with plain_text():
            _translate(self, "title", "label", "placeholder")


def _translate(part: object, *fields: str) -> None:
    for name in fields:
        if isinstance(words := getattr(part, name), LazyText):
            object.__setattr__(part, name, str(words))
