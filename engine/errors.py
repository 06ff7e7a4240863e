"""Every refusal the engine makes. Each keeps its facts and reads well to a player."""

from collections.abc import Sequence
from typing import Literal

_MOST_DIGITS_SPELLED_OUT = 12
_LONGEST_QUOTE = 30


class UnreadableBoardError(ValueError):
    """The input is not a board, or could be more than one."""


class UnreadableMovesError(ValueError):
    """The text is not a list of moves. `found`, on `line`, is the part at fault, if one is."""

    def __init__(self, problem: str, line: int | None = None, found: str = "") -> None:
        shown = found if len(found) <= _LONGEST_QUOTE else found[:_LONGEST_QUOTE] + "…"
        super().__init__(f"Line {line}: “{shown}” {problem}" if found else problem)
        self.line = line
        self.found = found


class IllegalMoveError(ValueError):
    """The rules do not allow this rectangle on this board."""


class OffBoardError(IllegalMoveError):
    def __init__(self, axis: Literal["Row", "Column"], value: int, last: int) -> None:
        super().__init__(f"{axis} {value} is off the board (1–{last})")
        self.axis = axis
        self.value = value


class NoApplesError(IllegalMoveError):
    def __init__(self) -> None:
        super().__init__("Those apples are gone")


class WrongSumError(IllegalMoveError):
    def __init__(self, digits: Sequence[int]) -> None:
        if len(digits) == 1:
            working = "one apple"
        elif len(digits) <= _MOST_DIGITS_SPELLED_OUT:
            working = " + ".join(map(str, digits))
        else:
            working = f"{len(digits)} apples"
        super().__init__(f"That adds up to {sum(digits)} ({working})")
        self.digits = tuple(digits)
