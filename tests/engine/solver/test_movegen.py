import numpy as np
from hypothesis import example, given

from engine import Board, Game, generate, legal_moves, play_greedy
from engine.solver.cells import apples_of
from engine.solver.jit import kernel
from engine.solver.lines import decode, encode, new_line, record
from engine.solver.movegen import band_sums, find_moves, nth_key
from tests.engine.naive import boards


@kernel
def list_moves(sums, position, found, rows):
    count = find_moves(sums, position, found)
    for n in range(count):
        record(sums, position, nth_key(found, n), rows, n)
    return count


def compiled_moves(start, position):
    rows = np.zeros((17 * 55, 8), dtype=np.int64)
    count = list_moves(band_sums(start), apples_of(position), np.zeros(17, dtype=np.int64), rows)
    return rows[:count]


@given(boards())
@example(Board(bytes([1] * 170)))
@example(Board(bytes([9] * 170)))
@example(Board(bytes(170)))
def test_finds_each_move_of_the_plain_engine_once(board):
    assert sorted(decode(compiled_moves(board, board))) == legal_moves(board)


def test_one_table_serves_every_position_of_a_game():
    game = play_greedy(generate("apple"))
    for position in game.history():
        found = compiled_moves(game.start, position.board)
        assert sorted(decode(found)) == legal_moves(position.board)


def test_an_encoded_move_is_the_row_that_compiled_code_writes():
    game = play_greedy(generate("apple"))
    line = encode(game)
    assert decode(line[: len(game.moves)]) == game.moves
    for row, position in zip(line, list(game.history())[:-1], strict=False):
        assert row.tolist() in compiled_moves(game.start, position.board).tolist()


def test_an_empty_game_is_an_empty_line():
    assert (encode(Game.replay(generate("apple"))) == new_line()).all()
