"""Simpler methods to measure the solver against. They share its compiled move generator."""

import time

import numpy as np
from numpy.typing import NDArray

from engine import COLUMNS, Board, Game
from engine.solver.cells import Cells, Words, apples_of, both, pack, read, same, size, write
from engine.solver.chance import Dice, below, new_dice
from engine.solver.jit import kernel
from engine.solver.lines import APPLES, copy_moves, decode, new_line, record
from engine.solver.movegen import Sums, band_sums, find_moves, nth_key
from engine.solver.simd import copy_row

# A row of a beam: the position, its parent's row, the key of the move between, and its rank.
_PARENT, _KEY, _RANK, _WIDTH = 3, 4, 5, 6
_CHILDREN_PER_PARENT = 64


def repeated_greedy(board: Board, seconds: float, seed: int) -> Game:
    """The best of as many greedy games, with ties broken at random, as the time allows."""
    deadline = time.thread_time() + seconds
    sums, start, dice = band_sums(board), apples_of(board), new_dice(seed)
    by_digit = pack(board.cells == np.arange(10)[:, None, None])
    found = np.zeros(COLUMNS, dtype=np.int64)
    line, best = new_line(), new_line()
    left, length = board.apples, 0
    while time.thread_time() < deadline:
        left, length = _greedy_games(sums, start, by_digit, found, dice, line, best, left, length)
    return Game.replay(board, decode(best[:length]))


@kernel
def _greedy_games(
    sums: Sums,
    start: Cells,
    by_digit: Words,
    found: Words,
    dice: Dice,
    line: Words,
    best: Words,
    fewest_left: int,
    best_length: int,
) -> tuple[int, int]:
    for _ in range(10):
        position, length = start, 0
        count = find_moves(sums, position, found)
        while count:
            top, chosen = -1, position
            for n in range(count):
                child = record(sums, position, nth_key(found, n), line, length + 1)
                apples, digit = read(line, length + 1, APPLES), 9
                while same(both(apples, read(by_digit, digit, 0)), (0, 0, 0)):
                    digit -= 1
                rank = (16 * digit - size(apples)) * 1024 + below(dice, 1024)
                if rank > top:
                    top, chosen = rank, child
                    copy_row(line, length + 1, line, length)
            position, length = chosen, length + 1
            count = find_moves(sums, position, found)
        if size(position) < fewest_left:
            fewest_left, best_length = size(position), length
            copy_moves(line, best, 0, length)
    return fewest_left, best_length


def beam_search(board: Board, seconds: float, seed: int) -> Game:
    """Time a narrow beam, then spend what is left on the widest that fits. It has no chance."""
    deadline = time.thread_time() + seconds
    best, width = Game.replay(board), 8
    while True:
        began = time.thread_time()
        best = max(best, _beam(board, width), key=lambda game: game.score)
        now = time.thread_time()
        growth = (deadline - now) / (now - began)
        if growth < 0.5 or width > 1_000_000:
            return best
        width = max(1, int(width * (growth if growth < 30 else 5)))


def _beam(board: Board, width: int) -> Game:
    """Keep, after each move, the distinct positions with the most apples and moves left."""
    sums, start = band_sums(board), apples_of(board)
    found, line = np.zeros((2, COLUMNS), dtype=np.int64), new_line()
    levels = [np.array([[*start, 0, 0, 0]], dtype=np.int64)]
    best = (board.apples, 0, 0)
    children = np.empty((width * _CHILDREN_PER_PARENT + 1024, _WIDTH), dtype=np.int64)
    while count := _expand(sums, levels[-1], children, found, line):
        level = _best_distinct(children[:count], width)
        left = np.bitwise_count(level[:, :3]).sum(axis=1)
        best = min(best, (int(left.min()), len(levels), int(left.argmin())))
        levels.append(level)

    _, length, row = best
    keys = np.zeros(length, dtype=np.int64)
    for depth in range(length, 0, -1):
        row, keys[depth - 1] = levels[depth][row, _PARENT : _KEY + 1]
    _play_keys(sums, start, keys, line)
    return Game.replay(board, decode(line[:length]))


def _best_distinct(children: Words, width: int) -> Words:
    hashes: NDArray[np.int64] = children[:, :3] @ np.array(
        [1, 0x1E3779B97F4A7C15, 0x3C6EF372FE94F82B]
    )
    distinct = np.unique(hashes, return_index=True)[1]
    return children[distinct[np.argsort(-children[distinct, _RANK], kind="stable")[:width]]]


@kernel
def _expand(sums: Sums, parents: Words, children: Words, found: Words, line: Words) -> int:
    count = 0
    for parent in range(len(parents)):
        position = read(parents, parent, 0)
        for n in range(min(find_moves(sums, position, found[0]), len(children) - count)):
            key = nth_key(found[0], n)
            child = record(sums, position, key, line, 0)
            write(children, count, 0, child)
            children[count, _PARENT], children[count, _KEY] = parent, key
            children[count, _RANK] = 2 * size(child) + find_moves(sums, child, found[1])
            count += 1
    return count


@kernel
def _play_keys(sums: Sums, position: Cells, keys: Words, line: Words) -> None:
    for index in range(len(keys)):
        position = record(sums, position, keys[index], line, index)
