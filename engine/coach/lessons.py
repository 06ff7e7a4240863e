"""The moves of a game that a person can learn most from."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.board import Board
from engine.coach.advice import Choice, Coaching, Lesson
from engine.coach.explaining import explain, rivals
from engine.coach.pace import PER_APPLE, GameClock, Pace, pace_of
from engine.coach.playouts import PLAYERS, Endings, Playouts
from engine.coach.timing import timing
from engine.game import Game
from engine.moves import Move, cleared

MOST_LESSONS = 3
# A smaller gain is real, but too small to be worth a player's attention.
LEAST_GAIN = 2.0

# Play-outs after each move: in the survey of all of them, for the shortlist, and for a lesson.
_SURVEY, _SHORTLIST, _FINAL = 160, 1600, 4000
_MISTAKES_SHORTLISTED, _GOOD_MOVES_SHORTLISTED = 12, 3
# Each simulated player must gain by this many standard errors.
_CLEAR_OF_NOISE = 2.5
# A move is about as good as the coach's if it gives up no more than this share of the gain.
_NEAR_ENOUGH = 1 / 3


class _Turn(NamedTuple):
    """A move that was played, on `board`. See `Lesson` for the rest."""

    number: int
    board: Board
    played: Move
    allowance: float | None


class _Pair(NamedTuple):
    """A turn, a rival of its move, and the apples that the rival would gain."""

    turn: _Turn
    rival: Move
    gain: float


def coach(game: Game, skip: int = 0, clock: GameClock | None = None) -> Coaching:
    """Review all but the first `skip` moves. The same game always gets the same review.

    With a `clock`, a move is judged by what there was still time to play, at the player's pace.
    """
    playouts = Playouts(game.start)
    pace = clock and pace_of(game, clock, skip)
    surveyed = sorted(_survey(playouts, game, skip, pace), key=lambda pair: -pair.gain)
    best_rivals = _first_of_each_move(surveyed)

    mistakes = _first_of_each_move(_looked_at_again(playouts, surveyed[:_MISTAKES_SHORTLISTED]))
    lessons: list[Lesson] = []
    for turn, rival, gain in mistakes:
        if gain < LEAST_GAIN or len(lessons) == MOST_LESSONS:
            break
        if lesson := _lesson(playouts, turn, better=rival, worse=turn.played):
            lessons.append(lesson)
    lessons.sort(key=lambda lesson: -lesson.gain)

    good_moves = (
        _lesson(playouts, turn, better=turn.played, worse=rival)
        for turn, rival, gain in reversed(
            _looked_at_again(playouts, best_rivals[-_GOOD_MOVES_SHORTLISTED:])
        )
        if -gain >= LEAST_GAIN
    )
    good_move = next(filter(None, good_moves), None)
    unplayed = game.board.apples - playouts.run(game.board, _SHORTLIST).mean_left
    lost = min(_lost_in_pauses(playouts, game, pace), unplayed) if pace else 0
    return Coaching(tuple(lessons), good_move, unplayed, lost)


def is_as_good(board: Board, move: Move, choice: Choice) -> bool:
    """Whether a legal move wins most of what the better move of a lesson wins over the worse."""
    # The same apples can be boxed in several ways.
    for known in (choice.better, choice.worse):
        if cleared(board, move) == cleared(board, known):
            return known == choice.better
    playouts, turn = Playouts(board), _Turn(0, board, choice.worse, choice.allowance)
    moves = (choice.better, choice.worse, move)
    best, worst, left = (_after(playouts, turn, each, _FINAL).mean_left for each in moves)
    return left - best <= _NEAR_ENOUGH * (worst - best)


def _survey(playouts: Playouts, game: Game, skip: int, pace: Pace | None) -> Iterator[_Pair]:
    for number, (before, played) in enumerate(zip(game.history(), game.moves, strict=False), 1):
        board = before.board
        if number > skip and (others := rivals(board, played)):
            turn = _Turn(number, board, played, pace.allowance(number) if pace else None)
            left = _after(playouts, turn, played, _SURVEY).mean_left
            for rival in others:
                yield _Pair(turn, rival, left - _after(playouts, turn, rival, _SURVEY).mean_left)


def _looked_at_again(playouts: Playouts, pairs: Iterable[_Pair]) -> list[_Pair]:
    """The pairs with closer estimates, the largest gain first."""
    closer = []
    for turn, rival, _ in pairs:
        played, other = (_after(playouts, turn, move, _SHORTLIST) for move in (turn.played, rival))
        closer.append(_Pair(turn, rival, played.mean_left - other.mean_left))
    return sorted(closer, key=lambda pair: -pair.gain)


def _first_of_each_move(pairs: Iterable[_Pair]) -> list[_Pair]:
    first: dict[int, _Pair] = {}
    for pair in pairs:
        first.setdefault(pair.turn.number, pair)
    return list(first.values())


def _lesson(playouts: Playouts, turn: _Turn, *, better: Move, worse: Move) -> Lesson | None:
    """None if the gain is within noise for either player, or if no reason can be shown.

    The estimates that chose this pair were the luckiest of many, so the gain is measured afresh.
    """
    good, bad = (_after(playouts, turn, move, _FINAL) for move in (better, worse))
    gains = (bad.left - good.left).reshape(-1, PLAYERS)
    noise = gains.std(axis=0) / math.sqrt(len(gains))
    if (gains.mean(axis=0) <= _CLEAR_OF_NOISE * noise).any():
        return None
    why = explain(turn.board, better, worse, good.chance_left, bad.chance_left)
    if why is None:
        return None
    return Lesson(turn.number, better, worse, float(gains.mean()), why, turn.allowance)


def _after(playouts: Playouts, turn: _Turn, move: Move, count: int) -> Endings:
    """Play on from `move`, which takes longer than the move played if it has more apples."""
    position, allowance = cleared(turn.board, move), turn.allowance
    if allowance is not None:
        allowance -= PER_APPLE * (cleared(turn.board, turn.played).apples - position.apples)
    return playouts.run(position, count, allowance)


def _lost_in_pauses(playouts: Playouts, game: Game, pace: Pace) -> float:
    """What the time that the long pauses took beyond a usual gap would have cleared at the end."""
    spent = timing(game, pace.clock.moves, pace.clock.end)
    seconds = sum(pause.seconds - spent.usual_gap for pause in spent.pauses)
    allowance = seconds * pace.effort_a_second
    return game.board.apples - playouts.run(game.board, _SHORTLIST, allowance).mean_left
