"""Serving a puzzle, judging its moves, and rating a first attempt.

Nothing is stored until an attempt ends. The page sends all of its moves each time.
"""

from collections.abc import Sequence

from bot.core import threads
from bot.core.app import App
from bot.core.refusals import or_refuse
from bot.features.training import puzzle_store
from bot.features.training.model import (
    TEACHING,
    Answer,
    Posed,
    RatingChange,
    Standing,
    StockedPuzzle,
    Verdict,
)
from bot.features.training.refusals import TrainingReason
from bot.features.training.stock import Stock
from bot.play.players import store as player_store
from bot.play.players.model import Player
from engine import Board, Move
from engine.moves import clear
from engine.puzzles import rating
from engine.puzzles.mistakes import mistake, trap
from engine.puzzles.tree import Tree


async def standing(app: App, player: Player) -> Standing:
    return await puzzle_store.standing(app.read().db, player.user_id)


async def pose(app: App, player: Player) -> Posed:
    now = await standing(app, player)
    if teaching := await puzzle_store.untried(app.read().db, player.user_id, TEACHING, 1):
        puzzle = teaching[0]
    else:
        puzzle = await app.part(Stock).next_for(player.user_id, rating.levels_for(now.rating))
    tree = await threads.QUICK.run(Tree, puzzle.board)
    return Posed(puzzle, tree.most(puzzle.board), now)


async def judge(
    app: App, player: Player, puzzle_id: int, moves: Sequence[Move]
) -> tuple[Verdict, RatingChange | None]:
    """An illegal move raises the engine's error, and ends no attempt."""
    puzzle = await _get(app, puzzle_id)
    verdict = await threads.QUICK.run(_verdict, puzzle.board, moves)
    if not verdict.is_solved and not verdict.mistake:
        return verdict, None
    return verdict, await _end_attempt(app, player, puzzle, solved=verdict.is_solved)


async def reveal(app: App, player: Player, puzzle_id: int) -> tuple[Answer, RatingChange | None]:
    """A first attempt that ends this way has failed."""
    puzzle = await _get(app, puzzle_id)
    tree = await threads.QUICK.run(Tree, puzzle.board)
    answer = Answer(puzzle.board, *await threads.QUICK.run(trap, tree, puzzle.board))
    return answer, await _end_attempt(app, player, puzzle, solved=False)


async def _get(app: App, puzzle_id: int) -> StockedPuzzle:
    puzzle = await puzzle_store.get(app.read().db, puzzle_id)
    return or_refuse(puzzle, TrainingReason.NO_SUCH_PUZZLE)


def _verdict(start: Board, moves: Sequence[Move]) -> Verdict:
    tree, board = Tree(start), start
    target = tree.most(start)
    for number, drawn in enumerate(moves):
        move = clear(bytearray(board.digits), drawn)
        if move not in tree.right_moves(board):
            return Verdict(target, number, mistake=mistake(tree, board, move))
        board = tree.after[board][move]
    if tree.after[board]:
        return Verdict(target, len(moves))
    _, avoided = trap(tree, start)
    idea = avoided.why.cause if avoided and avoided.why else None
    return Verdict(target, len(moves), is_solved=True, idea=idea)


async def _end_attempt(
    app: App, player: Player, puzzle: StockedPuzzle, *, solved: bool
) -> RatingChange | None:
    """None unless it was their first attempt at a rated puzzle."""
    async with app.transaction() as uow:
        if await puzzle_store.has_tried(uow.db, player.user_id, puzzle.id):
            return None
        change = None
        if puzzle.level != TEACHING:
            before = await puzzle_store.standing(uow.db, player.user_id)
            after = rating.after_attempt(before.rating, before.tried, puzzle.level, solved=solved)
            change = RatingChange(before.rating, after)
        await player_store.ensure(uow.db, player)
        rated = change.after if change else None
        await puzzle_store.add_attempt(uow.db, player, puzzle.id, solved, rated, uow.now)
    return change
