"""Shapes, positions with one move, and blind spots."""

from collections import Counter

import pytest

from engine import legal_moves
from engine.spotting import positions
from engine.spotting.blind_spots import Turn, blind_spot, slowest
from engine.spotting.shapes import Shape, shape_of
from testkit.coaching import board_of
from testkit.eyes import timed_game


@pytest.mark.parametrize(
    ("rows", "shape"),
    [
        (["37"], Shape.TOUCHING),
        (["3", "7"], Shape.TOUCHING),
        (["3", ".9", "7"], Shape.GAP),
        (["2.35"], Shape.LINE),
        (["2", "3", "5"], Shape.LINE),
        (["3.", ".7"], Shape.BLOCK),
    ],
)
def test_a_move_has_one_shape(rows, shape):
    board = board_of(*rows)
    assert [shape_of(board, move) for move in legal_moves(board)] == [shape]


@pytest.mark.parametrize("shape", Shape)
def test_a_position_has_one_move_of_the_shape_asked_for(shape):
    hidden = [positions.hiding(shape, str(seed)) for seed in range(100)]
    for board, move in (positions.example(shape), *hidden):
        assert legal_moves(board) == [move]
        assert shape_of(board, move) is shape
        assert board.cells[positions.WINDOW.area].sum() == board.total


def test_the_shape_in_focus_is_drilled_most():
    drilled = Counter(shape_of(*positions.drilled("seed", n, Shape.LINE)) for n in range(120))
    assert drilled[Shape.LINE] > 60
    assert set(drilled) == set(Shape)


def test_a_shape_that_is_rare_is_not_taken_for_a_slow_one():
    in_view = Counter({Shape.TOUCHING: 19, Shape.BLOCK: 1})
    assert slowest([Turn(shape, in_view) for shape in in_view.elements()] * 30) is None
    assert slowest([Turn(Shape.TOUCHING, in_view)] * 600).shape is Shape.BLOCK
    assert slowest([]) is None


def test_ten_games_find_a_planted_blind_spot_and_no_other():
    found = blind_spot(timed_game(str(n), blind_to=Shape.GAP) for n in range(10))
    assert found.shape is Shape.GAP
    assert 2 < found.slowness < 4.5
    assert blind_spot(timed_game(str(n)) for n in range(10)) is None
