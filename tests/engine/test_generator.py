import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Board, Game, Move, generate, play_greedy, rate, stars
from engine.difficulty import STAR_BOUNDARIES, share_easier


@pytest.mark.parametrize(
    ("seed", "first_row", "last_row", "total", "grade", "greedy"),
    [
        ("apple", "99188776476434241", "67515357879866892", 900, 5, (96, 44, (1, 2, 1, 3))),
        ("2026-12-25", "32147524258826691", "87289361398784525", 860, 3, (104, 46, (1, 16, 1, 17))),
        ("사과", "67619687251648679", "51633532554111795", 860, 3, (111, 50, (1, 4, 1, 5))),
    ],
)
def test_a_seed_gives_the_same_board_forever(seed, first_row, last_row, total, grade, greedy):
    board = generate(seed)
    rows = str(board).splitlines()
    game = play_greedy(board)
    assert (rows[0], rows[-1]) == (first_row, last_row)
    assert (rate(board).total, rate(board).stars) == (total, grade)
    assert (game.score, len(game.moves), game.moves[0]) == greedy


@given(st.text())
def test_every_seed_gives_a_full_board_that_sums_to_tens(seed):
    board = generate(seed)
    assert board.is_full
    assert board.total % 10 == 0


def test_star_boundaries():
    totals = (170, 819, 820, 839, 840, 859, 860, 879, 880, 899, 900, 1530)
    assert [stars(total) for total in totals] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_share_easier_matches_generated_boards():
    totals = [generate(f"share {n}").total for n in range(4000)]
    for boundary in STAR_BOUNDARIES:
        observed = sum(total < boundary for total in totals) / len(totals)
        assert share_easier(boundary) == pytest.approx(observed, abs=0.025)


def test_a_partly_played_board_gets_no_stars():
    rating = rate(Game.replay(generate("apple"), [Move(1, 2, 1, 3)]).board)
    assert (rating.stars, rating.share_easier, rating.total, rating.greedy) == (None, None, 890, 94)


def test_benchmark_boards_match_their_reference_scores(shared_data):
    lines = (shared_data / "benchmark_boards.txt").read_text().split()
    with (shared_data / "benchmark_scores.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    ratings = [rate(Board.from_line(line)) for line in lines]
    assert len(rows) == 20
    assert [(r.total, r.stars, r.greedy) for r in ratings] == [
        (int(row["sum"]), int(row["stars"]), int(row["greedy"])) for row in rows
    ]
