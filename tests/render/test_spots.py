from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.render.marks import Mark, Spot, window_around
from bot.render.palette import CREAM, PLAYED, SUGGESTED
from bot.render.spots import draw_spots
from engine import Move, generate
from engine.coach.advice import Apple

BOARD = generate("apple")


def drawn(*spots):
    png = draw_spots(spots, stranded_label="", next_label="")
    return np.asarray(Image.open(BytesIO(png)))


def places_of(colour, pixels):
    """As rows of (y, x)."""
    return np.argwhere((pixels == colour).all(axis=2))


def pair(move, stranded=()):
    window = window_around(move)
    return (
        Spot("", BOARD, window, ((Mark.WORSE, move),), stranded),
        Spot("", BOARD, window, ((Mark.BETTER, move),)),
    )


@pytest.mark.parametrize(
    ("move", "window"),
    [
        (Move(1, 1, 1, 2), Move(1, 1, 3, 4)),
        (Move(5, 8, 5, 9), Move(4, 7, 6, 10)),
        (Move(9, 17, 10, 17), Move(8, 14, 10, 17)),
        (Move(1, 1, 10, 17), Move(1, 1, 10, 17)),
    ],
)
def test_a_window_holds_its_move_and_stays_on_the_board(move, window):
    assert window_around(move) == window


def test_small_spots_lie_side_by_side_and_wide_ones_are_stacked():
    for move, axis in ((Move(1, 1, 2, 2), 1), (Move(1, 1, 10, 17), 0)):
        pixels = drawn(*pair(move))
        worse, better = (places_of(style.ground, pixels)[:, axis] for style in (PLAYED, SUGGESTED))
        assert worse.max() < better.min()
        assert pixels.shape[0] < 1.5 * pixels.shape[1]


def test_a_stranded_apple_is_marked_in_the_first_spot_only():
    move = Move(1, 1, 1, 2)
    plain = drawn(*pair(move))
    marked = drawn(*pair(move, (Apple(2, 3, 5),)))[: len(plain)]
    assert not len(places_of(CREAM, plain))
    crosses = places_of(CREAM, marked)
    assert len(crosses)
    assert crosses[:, 1].max() < plain.shape[1] / 2
