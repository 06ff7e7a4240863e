"""Every refusal the engine makes. Each carries its `messages`, and its `str` is English."""

from typing import Self

from engine.messages import Code, Fact, Message


class EngineError(ValueError):
    """Made from one `Message` or more: what is wrong, then any details and advice."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = messages

    @classmethod
    def of(cls, code: Code, **facts: Fact) -> Self:
        return cls(Message(code, facts))

    def __str__(self) -> str:
        return " ".join(map(str, self.messages)).removesuffix(".")


class UnreadableBoardError(EngineError):
    """The input is not a board, or could be more than one."""


class UnreadableMovesError(EngineError):
    """The text is not a list of moves."""


class IllegalMoveError(EngineError):
    """The rules do not allow this rectangle on this board."""


class OffBoardError(IllegalMoveError):
    """A corner is not on the board."""


class NoApplesError(IllegalMoveError):
    """The rectangle is empty."""


class WrongSumError(IllegalMoveError):
    """The rectangle's apples do not make ten."""
