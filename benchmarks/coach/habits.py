"""What each habit costs, and which supposed habits cost nothing.

python -m benchmarks.coach.habits [--games 300]

Each time that a simulated player makes a move of some kind, the judges play on from it, and from
a move of another kind that is picked by chance.
"""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean, stdev

from benchmarks.coach.judges import Judge, apples_left, play
from engine import COLUMNS, ROWS, Board, Game, Move, generate, legal_moves
from engine.coach.habits import Habit, habit_of
from engine.moves import cleared

PLAYOUTS = 8
# A common kind of move needs no more cases than this from each game.
MOST_CASES = 6


# Whether a move on a board is of some kind.
Test = Callable[[Board, Move], bool]


def _shows(habit: Habit | None, board: Board, move: Move) -> bool:
    return habit_of(board, move) is habit


def _spends_harmlessly(digit: int, board: Board, move: Move) -> bool:
    inside = board.cells[move.area].tobytes().replace(b"\0", b"")
    return len(inside) > 2 and min(inside) == digit and _shows(None, board, move)


def _is_on_the_edge(board: Board, move: Move) -> bool:
    return move.r1 == 1 or move.c1 == 1 or move.r2 == ROWS or move.c2 == COLUMNS


CANDIDATES: dict[str, Test] = {
    "a 1 that a 9 could take": partial(_shows, Habit.SPENDS_ONES),
    "breaking another pair": partial(_shows, Habit.BREAKS_PAIRS),
    "a 1 that no pair needs": partial(_spends_harmlessly, 1),
    "a 2 that no pair needs": partial(_spends_harmlessly, 2),
    "a move on the edge": _is_on_the_edge,
    "a box of six cells or more": lambda board, move: board.cells[move.area].size >= 6,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    count = parser.parse_args().games
    chance = random.Random(0)
    games = [play(generate(f"habit {n}"), Judge.NEAR_SIGHTED, n) for n in range(count)]

    def left(board: Board) -> float:
        seed = chance.getrandbits(32)
        return fmean(apples_left(board, judge, seed, PLAYOUTS).mean() for judge in Judge)

    for name, test in CANDIDATES.items():
        found = [list(_avoidable(game, test)) for game in games]
        # A game's cases are weighted by how many it had, so that every case counts alike.
        costs = [
            len(cases)
            * fmean(
                left(cleared(board, played)) - left(cleared(board, chance.choice(others)))
                for board, played, others in chance.sample(cases, min(len(cases), MOST_CASES))
            )
            if cases
            else 0
            for cases in found
        ]
        _report(name, costs, fmean(map(len, found)))

    # People stop when they see no more moves, which is in about the last ten.
    ends = [Game.replay(game.start, game.moves[: -chance.randint(1, 10)]).board for game in games]
    lost = [board.apples - left(board) for board in ends]
    _report("a move left at the end", lost, fmean(len(legal_moves(board)) for board in ends))


def _avoidable(game: Game, test: Test) -> Iterator[tuple[Board, Move, list[Move]]]:
    """Each move that fits the test while others did not: its board, itself, and those others."""
    for before, played in zip(game.history(), game.moves, strict=False):
        board = before.board
        if test(board, played) and (
            others := [move for move in legal_moves(board) if not test(board, move)]
        ):
            yield board, played, others


def _report(name: str, costs: Sequence[float], times: float) -> None:
    """`costs` has a figure for each game, and `times` is how often a game shows the habit."""
    margin = 1.96 * stdev(costs) / len(costs) ** 0.5
    print(
        f"{name:28} {times:4.1f} times a game, {fmean(costs) / times:5.2f} ± {margin / times:.2f}"
        " apples each",
        flush=True,
    )


if __name__ == "__main__":
    main()
