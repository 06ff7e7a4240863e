"""A small position, as the page's training screens are sent it."""

from typing import TypedDict

import numpy as np

from bot.features.training import spotting_text
from bot.render.marks import surroundings, window_around
from bot.screens.shared.blind_spot import BlindSpotFigure
from bot.web.views.coach import SpotJson, spot_of
from bot.web.views.games import CellsJson, MoveJson
from engine import COLUMNS, ROWS, Board, Move
from engine.coach.advice import Lesson


class PositionJson(TypedDict):
    cells: CellsJson
    # The part of the board that is shown.
    window: MoveJson


class BlindSpotJson(TypedDict):
    title: str
    text: str
    example: SpotJson | None
    altText: str


def position(board: Board) -> PositionJson:
    """The window holds every apple, of which there must be one."""
    apples = (Move(*cell, *cell) for cell in (np.argwhere(board.cells) + 1).tolist())
    return {"cells": list(board.digits), "window": window_around(*apples)}


def lesson_position(board: Board, lesson: Lesson) -> PositionJson:
    """All that the reason names, and a margin, so that the edges do not give the move away."""
    why = lesson.why
    moves = [lesson.better, lesson.worse, *([why.follow_up] if why.follow_up else [])]
    r1, c1, r2, c2 = window_around(*moves, surroundings(why.key), surroundings(why.stranded[0]))
    wider = Move(max(r1 - 1, 1), max(c1 - 1, 1), min(r2 + 1, ROWS), min(c2 + 1, COLUMNS))
    return {"cells": list(board.digits), "window": wider}


def blind_spot(figure: BlindSpotFigure) -> BlindSpotJson:
    return {
        "title": str(spotting_text.BLIND_SPOT),
        "text": figure.words,
        "example": spot_of(figure.example) if figure.example else None,
        "altText": figure.alt_text,
    }
