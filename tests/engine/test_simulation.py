import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Board, generate, legal_moves, play_greedy
from engine.simulation import final_scores, greedy, moves_of_each
from tests.engine.naive import boards


@settings(max_examples=15)
@given(st.lists(boards(), max_size=4))
def test_batches_score_as_the_plain_greedy_player_does(several):
    assert final_scores(several, greedy).tolist() == [play_greedy(b).score for b in several]


@given(boards())
def test_a_player_is_shown_exactly_the_legal_moves(board):
    shown = []

    def watcher(moves):
        shown.append(moves)
        return greedy(moves)

    final_scores([board], watcher)
    first = shown[0]
    seen = np.column_stack((first.top + 1, first.left + 1, *first[3:])).tolist()
    assert sorted(seen) == [
        [*move, board.cells[move.area].max(), np.count_nonzero(board.cells[move.area])]
        for move in legal_moves(board)
    ]
    assert moves_of_each([board]) == [legal_moves(board)]


def test_extreme_boards():
    extremes = [Board(bytes([digit]) * 170) for digit in (0, 1, 5, 9)]
    assert final_scores(extremes, greedy).tolist() == [play_greedy(b).score for b in extremes]


def test_a_game_depends_on_its_seed_and_not_on_its_batch():
    several, seeds = [generate("apple")] * 130, np.arange(130, dtype=np.uint64)
    together = final_scores(several, greedy, seeds)
    assert len(set(together)) > 5
    assert final_scores(several[125:], greedy, seeds[125:]).tolist() == together[125:].tolist()
    assert moves_of_each(several) == [legal_moves(several[0])] * 130


@pytest.mark.parametrize(("one_in", "share"), [(1, 0), (2, 1 / 4), (8, 7 / 64)])
def test_the_lesser_move_is_played_when_it_alone_is_noticed(one_in, share):
    # Either 9 + 1, which greedy prefers, or 1 + 4 + 5.
    board, seeds = Board.from_line("9145".ljust(170, ".")), np.arange(2000, dtype=np.uint64)
    scores = final_scores([board] * len(seeds), greedy, seeds, notices_one_in=one_in)
    assert set(scores) <= {2, 3}
    assert np.mean(scores == 3) == pytest.approx(share, rel=0.2)
