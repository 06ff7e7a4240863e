"""Checking a collection by eye: the sample, its contact sheet, and what the check proves."""

import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.lab.collect import CollectError
from bot.lab.collect.folder import Collection
from engine import COLUMNS, ROWS, Board, UnreadableBoardError
from engine.vision.decoding import decode
from engine.vision.grid import find_grids

_ONE_IN = 20
_BOARDS_A_SHEET = 25
_BOARDS_ACROSS = 2
_CELL, _CAPTION, _HEADING, _MARGIN = 40, 28, 40, 20
_PANEL = (COLUMNS * _CELL + 2 * _MARGIN, _HEADING + ROWS * (_CELL + _CAPTION) + _MARGIN)


def sample(collection: Collection) -> list[Board]:
    """5% of the boards, rounded up. Screenshots are named by a hash, so their order is random."""
    pictured = [board for board in collection.boards if collection.screenshot_of(board).exists()]
    size = math.ceil(len(collection.boards) / _ONE_IN)
    return sorted(pictured, key=collection.screenshot_of)[:size]


def write_contact_sheets(collection: Collection) -> list[Path]:
    boards = sample(collection)
    paths = []
    for number, start in enumerate(range(0, len(boards), _BOARDS_A_SHEET), 1):
        page = boards[start : start + _BOARDS_A_SHEET]
        across = min(len(page), _BOARDS_ACROSS)
        size = (across * _PANEL[0], math.ceil(len(page) / across) * _PANEL[1])
        sheet = Image.new("RGB", size, "white")
        for index, board in enumerate(page):
            row, column = divmod(index, across)
            sheet.paste(_panel(collection, board), (column * _PANEL[0], row * _PANEL[1]))
        name = "contact-sheet.png" if number == 1 else f"contact-sheet-{number}.png"
        paths.append(collection.folder / name)
        sheet.save(paths[-1])
    return paths


def rule_of_three(checked: int) -> float:
    """The 95% upper bound on the share of misread boards, when `checked` showed no error."""
    return min(1.0, 3 / checked)


def _panel(collection: Collection, board: Board) -> Image.Image:
    """Each row of the screenshot, with the digits that were read right under it."""
    path = collection.screenshot_of(board)
    try:
        image = decode(path.read_bytes())
        grid = find_grids(image)[0]
    except UnreadableBoardError as error:
        raise CollectError(f"{path}: {error}") from error

    panel = Image.new("RGB", _PANEL, "white")
    pen, font = ImageDraw.Draw(panel), ImageFont.load_default(22)
    heading = f"Line {collection.boards.index(board) + 1}, sum {board.total}, {path.name}"
    pen.text((_MARGIN, 8), heading, "black", font)
    for row, digits in enumerate(board.cells):
        corners = grid.origin + grid.pitch * np.array(
            [(-0.5, row - 0.55), (COLUMNS - 0.5, row + 0.45)]
        )
        strip = image.crop(tuple(corners.ravel())).resize((COLUMNS * _CELL, _CELL))
        top = _HEADING + row * (_CELL + _CAPTION)
        panel.paste(strip, (_MARGIN, top))
        for column, digit in enumerate(digits):
            place = (_MARGIN + (column + 0.5) * _CELL, top + _CELL + 2)
            pen.text(place, str(digit), "black", font, anchor="mt")
    return panel
