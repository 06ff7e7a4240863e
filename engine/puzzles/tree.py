"""Every position that can follow from a small one, which proves the most that it can yield."""

from engine.board import Board
from engine.moves import Move, cleared
from engine.simulation import moves_of_each


class TooManyPositionsError(ValueError):
    """The position is too open to be searched to its end."""


class Tree:
    """Each method takes the start, or any position that follows from it."""

    def __init__(self, start: Board, most_positions: int = 1000) -> None:
        self.after: dict[Board, dict[Move, Board]] = {}
        reached = [start]
        while reached:
            if len(self.after) + len(reached) > most_positions:
                raise TooManyPositionsError
            for board, moves in zip(reached, moves_of_each(reached), strict=True):
                self.after[board] = {move: cleared(board, move) for move in moves}
            following = (each for board in reached for each in self.after[board].values())
            reached = [each for each in dict.fromkeys(following) if each not in self.after]

        self._fewest_left: dict[Board, int] = {}
        for board in sorted(self.after, key=lambda board: board.apples):
            ends = (self._fewest_left[each] for each in self.after[board].values())
            self._fewest_left[board] = min(ends, default=board.apples)

    def most(self, board: Board) -> int:
        """How many more apples the best line clears."""
        return board.apples - self._fewest_left[board]

    def right_moves(self, board: Board) -> dict[Move, Board]:
        """The moves that keep the best score within reach, and where each leads."""
        fewest = self._fewest_left[board]
        return {m: to for m, to in self.after[board].items() if self._fewest_left[to] == fewest}

    def line(self, board: Board) -> list[Move]:
        """One of the best lines."""
        line = []
        while right := self.right_moves(board):
            move, board = next(iter(right.items()))
            line.append(move)
        return line

    def best_endings(self, board: Board) -> list[Board]:
        reached = [board]
        for each in reached:
            reached += [to for to in self.right_moves(each).values() if to not in reached]
        return [each for each in reached if not self.after[each]]

    def moves_from(self, board: Board) -> set[Move]:
        """Every rectangle that is a move now, or in any later position."""
        reached, seen = [board], {board}
        for each in reached:
            new = [to for to in self.after[each].values() if to not in seen]
            reached += new
            seen.update(new)
        return {move for each in reached for move in self.after[each]}
