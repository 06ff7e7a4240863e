"""What a player has in front of them. Each is a snapshot: `World.latest` shows later edits."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from simcord.components import walk_components
from simcord.results import ResponseMessage

from engine import Board, play_greedy
from engine.boardtext import read_boards

_TEXT_INPUT, _TEXT_DISPLAY = 4, 10


class Attachment(NamedTuple):
    png: bytes
    alt_text: str


@dataclass(frozen=True)
class Message:
    """`"words" in message` looks in the text as it reads, without bold, code marks or escapes."""

    id: int
    text: str
    private: bool
    # From each label to its component. Those that are greyed out are left out.
    buttons: dict
    pings: list
    pictures: list = field(repr=False)
    handle: ResponseMessage = field(repr=False, compare=False)

    @classmethod
    def of(cls, env, stored):
        handle = ResponseMessage(env, stored)
        everyone = ["everyone"] if stored.mention_everyone else []
        return cls(
            id=stored.id,
            text=stored.content,
            private=handle.ephemeral,
            buttons={
                each["label"]: each
                for each in walk_components(handle.components)
                if "label" in each and not each.get("disabled")
            },
            pings=[*stored.ping_user_ids, *stored.ping_role_ids, *everyone],
            pictures=[
                Attachment(env.backend.cdn.get(each["url"]), each["description"])
                for each in stored.attachments
            ],
            handle=handle,
        )

    def __contains__(self, words):
        return words in self.plain

    @property
    def plain(self):
        return re.sub(r"\\(.)|\*\*|`|[\u200b\u2068\u2069]", lambda found: found[1] or "", self.text)

    @property
    def board(self):
        """Read from the picture's alt text, or from the text board."""
        if not self.pictures:
            return board_in(self.text)
        rows = re.findall(r"Row \d+: ([\d ]+)", self.pictures[0].alt_text)
        return _board(row.replace("0", ".") for row in rows)

    @property
    def score(self):
        return int(re.search(r"^(?:Score|.*Final score) (\d+)", self.plain, re.MULTILINE)[1])

    @property
    def rows(self):
        """A leaderboard's or a race's rows, each as its rank, its apples and the rest."""
        found = re.findall(r"^#(\d+) ([\d,]+) (.*)$", self.plain, re.MULTILINE)
        return [(int(rank), int(apples.replace(",", "")), rest) for rank, apples, rest in found]


class Form:
    def __init__(self, result):
        self.result = result
        parts = {each["type"]: each for each in walk_components(result.modal["components"])}
        self.title = result.modal["title"]
        self.text = parts[_TEXT_DISPLAY]["content"]
        self.field = parts[_TEXT_INPUT]["custom_id"]
        self.filled_in = parts[_TEXT_INPUT].get("value") or ""

    @property
    def board(self):
        return board_in(self.text)


def board_in(text) -> Board:
    return _board(re.findall(r"^[ \d]\d ((?:[\d.] ){16}[\d.])$", text, re.MULTILINE))


def good_moves(board, count=None):
    """The greedy player's next moves."""
    return play_greedy(board).moves[:count]


def _board(rows):
    (board,) = read_boards("\n".join(row.replace(" ", "") for row in rows))
    return board
