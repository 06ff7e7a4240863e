"""Telling stacks of stacks, as in the shape (3, 2, 10, 17), from boards with a mask or a plan."""

from collections.abc import Iterable, Sequence

from engine.board import CELLS, COLUMNS, ROWS, TARGET, Board
from engine.errors import UnreadableBoardError
from engine.messages import Code

_BOARD_SHAPES = ((ROWS, COLUMNS), (CELLS,))
# A mask has one digit. A plan that numbers its moves with single digits covers few cells.
_FEWEST_DIGITS = 6
_FEWEST_APPLES = 40


def is_one_stack(shape: tuple[int, ...]) -> bool:
    """One board, boards along the first axis, or all their rows along it."""
    # An axis of length 1 hides nothing, unless it is the first: then there is only one board.
    record = tuple(size for size in shape[1:] if size != 1)
    is_rows = record == (COLUMNS,) and shape[0] % ROWS == 0
    return record in _BOARD_SHAPES or is_rows or (shape[0], *record) == (CELLS,)


def ends_in_boards(shape: tuple[int, ...]) -> bool:
    """Whether the last axes are a board's or a stack's, whatever comes before them."""
    return shape[-1] == CELLS or (len(shape) > 1 and shape[-1] == COLUMNS and shape[-2] % ROWS == 0)


def are_plainly_boards(layers: Iterable[Board]) -> bool:
    """Whether no layer could be a mask or a plan. A move leaves the total a multiple of 10."""
    return all(
        sum(map(bool, layer.digit_counts)) >= _FEWEST_DIGITS
        and (layer.is_full or (layer.apples >= _FEWEST_APPLES and layer.total % TARGET == 0))
        for layer in layers
    )


def check_for_masks(layers: Sequence[Board], *, is_array: bool) -> None:
    """Refuse a layer of 0 and 1 beside a board. In plain text, it must have both."""
    masks = [place for place, layer in enumerate(layers) if layer.total == layer.apples]
    if len(masks) < len(layers):
        for place in masks:
            if is_array or 0 < layers[place].apples < CELLS:
                raise UnreadableBoardError.of(Code.MASK_IN_STACK, board=place + 1)
