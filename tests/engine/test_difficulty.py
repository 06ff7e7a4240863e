import subprocess
import sys

import pytest

from engine import Game, generate, play_greedy, rate
from engine.difficulty import plays_like, typical_grade, typical_score


@pytest.mark.parametrize(("seed", "typical"), [("apple", 93), ("2026-12-25", 107), ("사과", 112)])
def test_typical_scores_never_change(seed, typical):
    assert typical_score(generate(seed)) == rate(generate(seed)).typical == typical


def test_grades_of_typical_scores():
    assert [typical_grade(score) for score in (170, 122, 121, 115, 114)] == [0, 0, 1, 1, 2]
    assert [typical_grade(score) for score in (108, 107, 99, 93, 92, 0)] == [2, 3, 4, 4, 5, 5]


def test_plays_like_speaks_only_two_grades_from_the_stars():
    scores = (125, 118, 111, 103, 96, 90)
    assert [plays_like(850, score) for score in scores] == [0, None, None, None, 4, 5]


def test_a_partly_played_board_has_no_grade():
    board = generate("apple")
    rating = rate(Game.replay(board, play_greedy(board).moves[:1]).board)
    assert (rating.stars, rating.typical, rating.plays_like) == (None, None, None)


def test_rating_loads_no_heavy_library():
    code = "import sys, engine; engine.rate(engine.generate('a')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "engine.simulation" in loaded
    assert not {"numba", "scipy", "matplotlib"} & set(loaded)
