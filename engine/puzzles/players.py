"""Simulated players who never plan, and the exact chance that each plays a position perfectly."""

from collections.abc import Callable, Sequence

from engine.board import Board
from engine.greedy import greed
from engine.moves import Move
from engine.puzzles.tree import Tree

# A player gives the chance that it plays each of the legal moves.
Player = Callable[[Board, Sequence[Move]], list[float]]

_OVERLOOKS = 7 / 8


def likes_big_digits(board: Board, moves: Sequence[Move]) -> list[float]:
    """The coach's first player: of two moves drawn by chance, the one with the larger digit."""
    return _better_of_two([greed(board, move) for move in moves])


def likes_small_boxes(board: Board, moves: Sequence[Move]) -> list[float]:
    """The coach's second player: of two moves drawn by chance, the smaller rectangle."""
    return _better_of_two([(r2 - r1 + 1) * (c2 - c1 + 1) for r1, c1, r2, c2 in moves])


def typical(board: Board, moves: Sequence[Move]) -> list[float]:
    """The typical score's player: greedy among the moves that it notices, or else among all."""
    costs = [greed(board, move) for move in moves]
    chances = []
    for cost in costs:
        better, alike = sum(other < cost for other in costs), costs.count(cost)
        noticed = _OVERLOOKS**better * (1 - _OVERLOOKS**alike)
        chances.append((noticed + (0 if better else _OVERLOOKS ** len(costs))) / alike)
    return chances


class SolveRates:
    """How often a player clears the most that a position allows."""

    def __init__(self, tree: Tree, player: Player) -> None:
        self._tree, self._player = tree, player
        self._known: dict[Board, float] = {}

    def of(self, board: Board) -> float:
        if board not in self._known:
            moves, right = list(self._tree.after[board]), self._tree.right_moves(board)
            rates = [self.of(right[move]) if move in right else 0.0 for move in moves]
            # Where the choice makes no difference, the player need not be asked.
            if len(set(rates)) > 1:
                chances = self._player(board, moves)
                rates = [sum(chance * rate for chance, rate in zip(chances, rates, strict=True))]
            self._known[board] = rates[0] if rates else 1.0
        return self._known[board]


def _better_of_two(costs: list[int]) -> list[float]:
    chances = []
    for cost in costs:
        worse, alike = sum(other > cost for other in costs), costs.count(cost)
        chances.append(((worse + alike) ** 2 - worse**2) / len(costs) ** 2 / alike)
    return chances
