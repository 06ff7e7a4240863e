"""Finding puzzles in the last moves of simulated games."""

import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from engine.board import COLUMNS, ROWS, Board
from engine.coach.advice import Cause
from engine.generator import generate
from engine.moves import Move, cleared
from engine.puzzles import players
from engine.puzzles.mistakes import trap
from engine.puzzles.players import SolveRates
from engine.puzzles.tree import TooManyPositionsError, Tree
from engine.simulation import moves_of_each

HARD = 0.35
FEWEST_MOVES, MOST_MOVES = 3, 10
# A part of the board of this size has cells that a thumb can hit on a small phone.
MOST_ROWS, MOST_COLUMNS = 7, 9

_GAMES_AT_ONCE = 8
_MOVES_FROM_THE_END = 15
_MOST_POSITIONS = 400
_CANDIDATES_TRIED = 12
# The checking player's solve rate may lie this far outside the range that was asked for.
_CHECK_WITHIN = 0.15


@dataclass(frozen=True, slots=True)
class Puzzle:
    board: Board
    target: int
    """The most apples that any line clears."""
    line: tuple[Move, ...]
    solve_rate: float
    """The share of the coach's two simulated players who reach the target."""
    idea: Cause


def mine(seed: str, lowest: float = 0, highest: float = HARD) -> Iterator[Puzzle]:
    """Endless puzzles with a solve rate in this range. A seed always gives the same ones."""
    for batch in itertools.count():
        yield from mine_batch(f"{seed} {batch}", lowest, highest)


def mine_batch(seed: str, lowest: float, highest: float) -> Iterator[Puzzle]:
    """The puzzles of a few games, which may be none. Its work is bounded, as a job's must be."""
    dice = random.Random(seed)
    for position in _late_positions(seed, dice):
        for left in (1, COLUMNS - MOST_COLUMNS + 1):
            top = dice.randint(1, ROWS - MOST_ROWS + 1)
            part = _cut(position, Move(top, left, top + MOST_ROWS - 1, left + MOST_COLUMNS - 1))
            try:
                tree = Tree(part, _MOST_POSITIONS)
            except TooManyPositionsError:
                continue
            if puzzle := _puzzle_in(tree, lowest, highest, dice):
                yield puzzle


def _late_positions(seed: str, dice: random.Random) -> list[Board]:
    games = [[generate(f"puzzle {seed} {number}")] for number in range(_GAMES_AT_ONCE)]
    playing = games
    while playing:
        options = moves_of_each([game[-1] for game in playing])
        for game, moves in zip(playing, options, strict=True):
            if moves:
                game.append(cleared(game[-1], dice.choice(moves)))
        playing = list(itertools.compress(playing, options))
    return [game[-_MOVES_FROM_THE_END:][0] for game in games]


def _puzzle_in(tree: Tree, lowest: float, highest: float, dice: random.Random) -> Puzzle | None:
    """Any position in the tree may be the puzzle, so the safe moves before it are played out."""
    searchers = [SolveRates(tree, players.likes_big_digits)]
    searchers.append(SolveRates(tree, players.likes_small_boxes))
    checker = SolveRates(tree, players.typical)
    rates = {board: sum(each.of(board) for each in searchers) / 2 for board in tree.after}
    # A hard puzzle must be hard for the checker too.
    most = HARD if highest <= HARD else highest + _CHECK_WITHIN
    candidates = (
        board
        for board in dice.sample(list(rates), len(rates))
        if lowest <= rates[board] <= highest
        and len(tree.right_moves(board)) < len(tree.after[board])
        and FEWEST_MOVES <= len(tree.line(board)) <= MOST_MOVES
        and lowest - _CHECK_WITHIN <= checker.of(board) <= most
    )
    for board in itertools.islice(candidates, _CANDIDATES_TRIED):
        moves = tree.moves_from(board)
        if not _is_one_part(board, moves):
            continue
        line, found = trap(tree, board)
        if found and found.why and FEWEST_MOVES <= len(line) <= MOST_MOVES:
            # No move reaches outside these bounds, so cutting there changes no line.
            trimmed = _cut(board, bounds(moves))
            return Puzzle(trimmed, tree.most(board), tuple(line), rates[board], found.why.cause)
    return None


def _is_one_part(board: Board, moves: Iterable[Move]) -> bool:
    """Whether the moves are all linked, by apples that they compete for or that block them."""
    parts: list[set[tuple[int, int]]] = []
    for r1, c1, r2, c2 in moves:
        cells = itertools.product(range(r1 - 1, r2), range(c1 - 1, c2))
        apples = {(row, column) for row, column in cells if board.digits[row * COLUMNS + column]}
        linked = apples.union(*(part for part in parts if part & apples))
        parts = [part for part in parts if not part & apples] + [linked]
    return len(parts) == 1


def bounds(moves: Iterable[Move]) -> Move:
    """The smallest rectangle that holds these tight ones."""
    tops, lefts, bottoms, rights = zip(*moves, strict=True)
    return Move(min(tops), min(lefts), max(bottoms), max(rights))


def _cut(board: Board, window: Move) -> Board:
    cells = np.zeros_like(board.cells)
    cells[window.area] = board.cells[window.area]
    return Board.from_cells(cells)
