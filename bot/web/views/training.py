"""A small position, as the page's training screens are sent it."""

from typing import TypedDict

import numpy as np

from bot.render.marks import window_around
from bot.web.views.games import CellsJson, MoveJson
from engine import Board, Move


class PositionJson(TypedDict):
    cells: CellsJson
    # The part of the board that is shown.
    window: MoveJson


def position(board: Board) -> PositionJson:
    """The window holds every apple, of which there must be one."""
    apples = (Move(*cell, *cell) for cell in (np.argwhere(board.cells) + 1).tolist())
    return {"cells": list(board.digits), "window": window_around(*apples)}
