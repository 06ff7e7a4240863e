"""What a losing move strands, and why, in the coach's terms."""

from dataclasses import dataclass, replace

import numpy as np

from engine.board import Board
from engine.coach.advice import Apple, Cause, Explanation, apples_in
from engine.coach.explaining import explain
from engine.moves import Move
from engine.puzzles.tree import Tree


@dataclass(frozen=True, slots=True)
class Mistake:
    board: Board
    better: Move
    cost: int
    """How many fewer apples the best line clears after the worse move."""
    stranded: tuple[Apple, ...]
    """Apples that a best line clears, and that best play after the worse move leaves."""
    why: Explanation | None
    """None if the difference lies too many moves ahead to be shown."""


def mistake(tree: Tree, board: Board, worse: Move) -> Mistake:
    """`worse` is a legal move, as its tight rectangle, and not a right one."""
    after = tree.after[board][worse]
    left = np.mean([end.cells > 0 for end in tree.best_endings(after)], axis=0)
    cost = tree.most(board) - tree.most(after) - (board.apples - after.apples)
    found = []
    for better, position in tree.right_moves(board).items():
        # The ending most like the worse move's shows its harm, and no other difference.
        ends = (end.cells > 0 for end in tree.best_endings(position))
        goal = min(ends, key=lambda end: np.abs(left - end).sum())
        harm = left * ~goal
        stranded = tuple(
            Apple(row + 1, column + 1, int(board.cells[row, column]))
            for row, column in np.argwhere(harm == harm.max()).tolist()
        )
        why = _reason(tree, board, better, worse, stranded)
        found.append(Mistake(board, better, cost, stranded, why))
    return min(found, key=lambda each: (each.why is None, len(each.stranded)))


def _reason(
    tree: Tree, board: Board, better: Move, worse: Move, stranded: tuple[Apple, ...]
) -> Explanation | None:
    taken = apples_in(board, better)
    is_rival = bool(taken & apples_in(board, worse))
    left = np.zeros(board.cells.shape)
    for apple in stranded:
        # A move that the worse one leaves on the board can still be played after it.
        left[apple.row - 1, apple.column - 1] = is_rival or apple not in taken
    why = explain(board, better, worse, np.zeros_like(left), left)
    if why is None:
        return None
    if why.cause in (Cause.PARTNER, Cause.NEEDIER):
        # With proof in place of odds, the needier apple simply needs its partner.
        return replace(why, cause=Cause.PARTNER, contenders=None, follow_up=None)
    if why.follow_up not in tree.right_moves(tree.after[board][better]):
        return None
    # A move that is no rival deserves credit only for a follow-up that it makes possible.
    prepares = why.cause is Cause.KEEPS and why.follow_up not in tree.after[board]
    return why if is_rival or prepares else None


def trap(tree: Tree, board: Board) -> tuple[list[Move], Mistake | None]:
    """A best line, and the first mistake along it that has a reason, which the line bears out."""
    line: list[Move] = []
    while right := tree.right_moves(board):
        for move in tree.after[board]:
            if move not in right and (found := mistake(tree, board, move)).why:
                for shown in filter(None, (found.better, found.why.follow_up)):
                    line.append(shown)
                    board = tree.after[board][shown]
                return line + tree.line(board), found
        move, board = next(iter(right.items()))
        line.append(move)
    return line, None
