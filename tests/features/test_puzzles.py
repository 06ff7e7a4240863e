"""Serving, judging and rating puzzles, and keeping them in stock."""

import asyncio
import functools

import pytest

from bot.core.tasks import in_background
from bot.core.workers.pool import JobClass
from bot.features.privacy import rules as privacy_rules
from bot.features.training import puzzle_store, puzzles
from bot.features.training.model import TEACHING, Standing
from bot.features.training.stock import AHEAD, Stock
from engine import Board, Game, Move, WrongSumError, legal_moves
from engine.moves import cleared
from engine.puzzles import players, rating
from engine.puzzles.tree import Tree
from testkit.support import player

ANN, BOB = player(1), player(2)


async def solve(app, who):
    puzzle = (await puzzles.pose(app, who)).puzzle
    verdict, change = await puzzles.judge(
        app, who, puzzle.id, Tree(puzzle.board).line(puzzle.board)
    )
    assert verdict.is_solved
    return puzzle, change


async def warm_up(app, who):
    return [await solve(app, who) for _ in range(3)]


def losing_move(board):
    tree = Tree(board)
    return min(tree.after[board].keys() - tree.right_moves(board).keys())


async def test_the_first_three_teach_and_are_not_rated(app):
    assert [(puzzle.level, change) for puzzle, change in await warm_up(app, ANN)] == [(0, None)] * 3
    assert await puzzles.standing(app, ANN) == Standing(1000, 0, 0)
    assert (await puzzles.pose(app, ANN)).puzzle.level == 900
    assert (await puzzles.pose(app, BOB)).puzzle.level == TEACHING
    assert await app.read().db.value("SELECT count(*) FROM games") == 0


async def test_only_a_first_attempt_is_rated(app):
    await warm_up(app, ANN)
    puzzle = (await puzzles.pose(app, ANN)).puzzle
    line = Tree(puzzle.board).line(puzzle.board)
    with pytest.raises(WrongSumError):
        await puzzles.judge(app, ANN, puzzle.id, [Move(1, 1, 10, 17)])
    verdict, change = await puzzles.judge(app, ANN, puzzle.id, line[:1])
    assert (verdict.right, verdict.is_solved, change) == (1, False, None)
    assert (await puzzles.pose(app, ANN)).puzzle == puzzle

    verdict, fall = await puzzles.judge(app, ANN, puzzle.id, [losing_move(puzzle.board)])
    assert verdict.mistake.stranded
    assert fall.after < fall.before
    verdict, change = await puzzles.judge(app, ANN, puzzle.id, line)
    assert (verdict.is_solved, change) == (True, None)
    _, rise = await solve(app, ANN)
    assert rise.after > rise.before == fall.after
    _, peek = await puzzles.reveal(app, ANN, (await puzzles.pose(app, ANN)).puzzle.id)
    assert peek.after < rise.after
    assert await puzzles.standing(app, ANN) == Standing(peek.after, 3, 1)


async def test_every_puzzle_of_a_new_database_is_proved_by_a_plain_search(app):
    @functools.cache
    def most(board):
        after = (cleared(board, move) for move in legal_moves(board))
        return max((board.apples - each.apples + most(each) for each in after), default=0)

    rows = await app.read().db.rows("SELECT id, level, board FROM puzzles")
    assert len(rows) == 3 + AHEAD * len(rating.LEVELS)
    for puzzle_id, level, text in rows:
        board = Board.from_line(text)
        line = Tree(board).line(board)
        verdict, _ = await puzzles.judge(app, ANN, puzzle_id, line)
        assert verdict.is_solved
        assert Game.replay(board, line).board.apples == board.apples - most(board)
        assert verdict.target == most(board)
        if level != TEACHING:
            assert 3 <= len(line) <= 10
            assert verdict.idea
            assert (await puzzles.judge(app, ANN, puzzle_id, [losing_move(board)]))[0].mistake


async def test_the_first_stock_has_every_level(app):
    for level in rating.LEVELS:
        stocked = await puzzle_store.untried(app.read().db, ANN.user_id, level, AHEAD)
        assert len(stocked) == AHEAD
        lowest, highest = rating.solve_rates(level)
        both = (players.likes_big_digits, players.likes_small_boxes)
        for board in (puzzle.board for puzzle in stocked):
            tree = Tree(board)
            assert lowest <= sum(players.SolveRates(tree, p).of(board) for p in both) / 2 <= highest


async def test_only_serving_a_puzzle_leads_to_mining(app):
    stock, db = app.part(Stock), app.read().db
    async with in_background(stock.keep_filled()):
        await warm_up(app, ANN)
        first = await stock.next_for(ANN.user_id, [1300])
        await puzzles.reveal(app, ANN, first.id)
        assert app.job_runner.pool.pid(JobClass.MINING) is None
        assert await stock.next_for(ANN.user_id, [1300]) != first
        async with asyncio.timeout(60):
            while len(await puzzle_store.untried(db, ANN.user_id, 1300, AHEAD)) < AHEAD:  # noqa: ASYNC110
                await asyncio.sleep(0.05)


async def test_an_empty_level_falls_back_on_the_next_and_an_empty_stock_on_the_worker(app):
    stock = app.part(Stock)
    async with app.transaction() as uow:
        await uow.db.run("DELETE FROM puzzles WHERE level = 1300")
    assert (await stock.next_for(ANN.user_id, [1300, 1200])).level == 1200
    assert (await stock.next_for(ANN.user_id, [1300])).level == 1300


async def test_attempts_are_exported_and_erased(app):
    for who in (ANN, BOB):
        await warm_up(app, who)
    puzzle, change = await solve(app, ANN)
    last = (await privacy_rules.export(app, ANN.user_id))["puzzles"][-1]
    assert (last["board"], last["rating"]) == (puzzle.board.line, change.after)
    await privacy_rules.erase(app, ANN.user_id)
    assert (await privacy_rules.export(app, ANN.user_id))["puzzles"] == []
    assert len((await privacy_rules.export(app, BOB.user_id))["puzzles"]) == 3
