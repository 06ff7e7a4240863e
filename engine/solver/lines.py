"""A line of play as an array that compiled code can use, a row for each move."""

import numpy as np

from engine.board import CELLS, COLUMNS, ROWS
from engine.game import Game
from engine.moves import Move
from engine.solver.cells import (
    COLUMNS_PER_WORD,
    Cells,
    Words,
    both,
    pack,
    read,
    same,
    without,
    write,
)
from engine.solver.jit import inlined
from engine.solver.movegen import BOTTOMS, TOPS, Sums, area_of
from engine.solver.simd import LANES, aligned_rows, copy_row

# A move clears at least two apples.
MOST_MOVES = CELLS // 2

# A row is eight words: the move's rectangle, the apples that it clears, its key and a blank.
AREA, APPLES, KEY = 0, 3, 6

_BANDS = {
    rows: band
    for band, rows in enumerate(zip((TOPS + 1).tolist(), (BOTTOMS + 1).tolist(), strict=True))
}


def new_line() -> Words:
    # A spare row lets a loop write a move first, and then decide whether to keep it.
    return aligned_rows(MOST_MOVES + 1).view(np.int64)


def encode(game: Game) -> Words:
    line = new_line()
    apples = game.start.cells > 0
    grids = np.zeros((len(game.moves), 2, ROWS, COLUMNS), dtype=np.bool_)
    for index, move in enumerate(game.moves):
        grids[index, 0][move.area] = True
        grids[index, 1][move.area] = apples[move.area]
        apples[move.area] = False
        line[index, KEY] = (move.c1 - 1) * LANES + _BANDS[move.r1, move.r2]
    line[: len(grids), :KEY] = pack(grids).reshape(-1, KEY)
    return line


def decode(line: Words) -> tuple[Move, ...]:
    moves = []
    for row in line.tolist():
        area = sum(row[AREA + word] << word * COLUMNS_PER_WORD * ROWS for word in range(3))
        c1, r1 = divmod((area & -area).bit_length() - 1, ROWS)
        c2, r2 = divmod(area.bit_length() - 1, ROWS)
        moves.append(Move(r1 + 1, c1 + 1, r2 + 1, c2 + 1))
    return tuple(moves)


@inlined
def record(sums: Sums, position: Cells, key: int, line: Words, index: int) -> Cells:
    """Write a legal move into the line, and return the position after it."""
    area = area_of(sums, position, key)
    write(line, index, AREA, area)
    write(line, index, APPLES, both(position, area))
    line[index, KEY] = key
    return without(position, area)


@inlined
def fits(position: Cells, line: Words, index: int) -> bool:
    """Whether the move's rectangle holds exactly the apples that it was recorded with."""
    return same(both(position, read(line, index, AREA)), read(line, index, APPLES))


@inlined
def after(position: Cells, line: Words, index: int) -> Cells:
    return without(position, read(line, index, APPLES))


@inlined
def copy_moves(source: Words, target: Words, start: int, stop: int) -> None:
    for index in range(start, stop):
        copy_row(source, index, target, index)


@inlined
def final_position(position: Cells, line: Words, length: int) -> Cells:
    for index in range(length):
        position = after(position, line, index)
    return position


@inlined
def replay(
    position: Cells, moves: Words, line: Words, length: int, blocked: Words
) -> tuple[Cells, int, int]:
    """Append to the line each of the moves that fits, in turn.

    A move that has all its apples, but others in the way, goes into `blocked`, which may share
    its memory with `moves`. Returns the position, the line's length and the number blocked.
    """
    waiting = 0
    for index in range(len(moves)):
        apples = read(moves, index, APPLES)
        if fits(position, moves, index):
            position = without(position, apples)
            copy_row(moves, index, line, length)
            length += 1
        else:
            copy_row(moves, index, blocked, waiting)
            waiting += same(both(position, apples), apples)
    return position, length, waiting
