"""The rules as plainly as they can be written, to check the engine against."""

from itertools import combinations_with_replacement

from hypothesis import strategies as st

from engine import Board


def grid_of(board):
    return {
        (row, column): int(symbol)
        for row, line in enumerate(str(board).splitlines(), 1)
        for column, symbol in enumerate(line, 1)
        if symbol != "."
    }


def apples_in(grid, r1, c1, r2, c2):
    return [
        (row, column)
        for row in range(min(r1, r2), max(r1, r2) + 1)
        for column in range(min(c1, c2), max(c1, c2) + 1)
        if (row, column) in grid
    ]


def bounding_box(cells):
    rows, columns = zip(*cells, strict=True)
    return min(rows), min(columns), max(rows), max(columns)


def all_moves(grid):
    found = set()
    for r1, r2 in combinations_with_replacement(range(1, 11), 2):
        for c1 in range(1, 18):
            for c2 in range(c1, 18):
                cells = apples_in(grid, r1, c1, r2, c2)
                total = sum(grid[cell] for cell in cells)
                if total == 10:
                    found.add(bounding_box(cells))
                if total > 10:
                    break
    return sorted(found)


def greedy_line(grid):
    grid, line = dict(grid), []
    while moves := all_moves(grid):
        digits = {move: [grid[cell] for cell in apples_in(grid, *move)] for move in moves}
        largest = max(max(inside) for inside in digits.values())
        moves = [move for move in moves if largest in digits[move]]
        fewest = min(len(digits[move]) for move in moves)
        line.append(next(move for move in moves if len(digits[move]) == fewest))
        for cell in apples_in(grid, *line[-1]):
            del grid[cell]
    return line


@st.composite
def boards(draw):
    """Positions from full to nearly empty, some crowded with small digits."""
    rng = draw(st.randoms(use_true_random=True))
    kept = draw(st.sampled_from([1, 0.8, 0.5, 0.2, 0.05]))
    largest = draw(st.sampled_from([9, 9, 3]))
    return Board(bytes(rng.randint(1, largest) * (rng.random() < kept) for _ in range(170)))
