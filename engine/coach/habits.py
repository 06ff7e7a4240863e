"""What costs a player apples game after game. `benchmarks.coach.habits` measures the costs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from engine.board import Board
from engine.coach.advice import apples_in
from engine.coach.explaining import rivals
from engine.game import Game
from engine.moves import Move, legal_moves

MOST_HABITS = 2
LEAST_GAMES = 3
# A habit that costs less than this many apples a game is not worth naming.
LEAST_COST = 1.0
MOST_OVERLOOKED = 12


class Habit(StrEnum):
    # A move of three apples or more takes a 1 that a 9 could have had at once.
    SPENDS_ONES = "spends_ones"
    # Such a move breaks any other pair.
    BREAKS_PAIRS = "breaks_pairs"
    # The player ends the game with moves on the board.
    STOPS_EARLY = "stops_early"


# Apples lost each time: for a move of that kind, or for each move left on the board at the end.
COSTS = {Habit.SPENDS_ONES: 1.1, Habit.BREAKS_PAIRS: 0.8, Habit.STOPS_EARLY: 2.5}


@dataclass(frozen=True, slots=True)
class HabitCost:
    """Both figures are means for a game."""

    habit: Habit
    times: float
    apples: float


def costliest(
    games: Sequence[Game], stopped: Sequence[Game] = (), out_of_time: Sequence[Game] = ()
) -> list[HabitCost]:
    """The habits that cost a player most. `stopped` are those games that they chose to end.

    A stranded apple costs little if there is no time to reach it, so `out_of_time` games add none.
    """
    if len(games) < LEAST_GAMES:
        return []
    times = Counter(
        habit for game in games if game not in out_of_time for habit in _habits_in(game)
    )
    # A game that was given up early says nothing of how well its player looks for moves.
    left = (len(legal_moves(game.board)) for game in stopped)
    times[Habit.STOPS_EARLY] = sum(count for count in left if count <= MOST_OVERLOOKED)
    costs = [
        HabitCost(habit, times[habit] / len(games), times[habit] * cost / len(games))
        for habit, cost in COSTS.items()
    ]
    costs.sort(key=lambda cost: -cost.apples)
    return [cost for cost in costs[:MOST_HABITS] if cost.apples >= LEAST_COST]


# A player's recent games are mostly the same from one look at their stats to the next.
@lru_cache(maxsize=512)
def _habits_in(game: Game) -> tuple[Habit, ...]:
    played = zip(game.history(), game.moves, strict=False)
    return tuple(filter(None, (habit_of(before.board, move) for before, move in played)))


def habit_of(board: Board, move: Move) -> Habit | None:
    if len(apples_in(board, move)) == 2:
        return None
    destroyed = (apples_in(board, each) for each in rivals(board, move))
    digits = {apple.digit for apples in destroyed if len(apples) == 2 for apple in apples}
    if not digits:
        return None
    return Habit.SPENDS_ONES if 9 in digits else Habit.BREAKS_PAIRS
