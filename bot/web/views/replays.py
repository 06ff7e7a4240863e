"""The solver's best line, a move at a time."""

from typing import Literal, TypedDict

from bot.web.text import replies as page_text
from bot.web.views.games import CellsJson, MoveJson
from engine import Game


class FrameJson(TypedDict):
    cells: CellsJson
    caption: str
    move: MoveJson | None


class BestLineJson(TypedDict):
    type: Literal["best-line"]
    frames: list[FrameJson]


def best_line(best: Game) -> BestLineJson:
    frames: list[FrameJson] = [
        {
            "cells": list(position.board.digits),
            "caption": page_text.best_move(position, best.moves),
            "move": move,
        }
        for position, move in zip(best.history(), (*best.moves, None), strict=True)
    ]
    return {"type": "best-line", "frames": frames}
