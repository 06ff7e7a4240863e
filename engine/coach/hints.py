"""The move after which a person, not a solver, can expect the best score."""

from engine.board import Board
from engine.coach.advice import Hint
from engine.coach.explaining import explain, fewest_apples_first, rivals
from engine.coach.playouts import PLAYERS, Playouts
from engine.moves import Move, cleared, legal_moves

# Play-outs: shared among the moves in each round, and for each side of the explanation.
_ROUND, _EXPLAINING = 6000, 1000
_MOST_CANDIDATES = 64


def hint(board: Board) -> Hint | None:
    """None if there is no move. The same position always gets the same hint."""
    legal = legal_moves(board)
    if not legal:
        return None
    playouts = Playouts(board)
    move = _best(playouts, board, fewest_apples_first(board, legal)[:_MOST_CANDIDATES])

    # The costliest rival shows most clearly what the move is for.
    others = rivals(board, move)
    left = {each: playouts.run(cleared(board, each), _EXPLAINING // 4).mean_left for each in others}
    worst = max(left, key=left.__getitem__, default=None)
    without = playouts.run(cleared(board, worst) if worst else board, _EXPLAINING)
    after = playouts.run(cleared(board, move), _EXPLAINING)
    why = explain(board, move, worst, after.chance_left, without.chance_left)
    return Hint(move, why, has_rivals=bool(others))


def _best(playouts: Playouts, board: Board, moves: list[Move]) -> Move:
    """Successive halving: each round drops the worse half, and the rest get more play-outs."""
    left = dict.fromkeys(moves, 0)
    while len(moves) > 1:
        count = _ROUND // len(moves) // PLAYERS * PLAYERS
        for move in moves:
            left[move] += int(playouts.run(cleared(board, move), count).left.sum())
        moves = sorted(moves, key=left.__getitem__)[: (len(moves) + 1) // 2]
    return moves[0]
