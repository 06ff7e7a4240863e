import math
from dataclasses import astuple

import numpy as np
import pytest
from scipy import stats

from engine import Board, Game, generate, legal_moves, play_greedy
from engine.simulation import final_scores
from engine.study import generated, select
from engine.study.figures import Figure, measure
from engine.study.fit import check_fit
from engine.study.open_points import answer_open_points, eights_first
from engine.study.sample import Sample
from testkit import biased_boards

BOARDS = generated("test", 300)


@pytest.fixture(scope="module")
def simulated():
    return Sample.of(generated("simulated", 1000))


@pytest.fixture(scope="module")
def sample():
    return Sample.of(BOARDS)


def test_honest_sets_pass_19_times_in_20(simulated):
    fits = [check_fit(Sample.of(generated(f"honest {n}", 25)), simulated) for n in range(40)]
    assert sum(fit.fits_generator for fit in fits) >= 38
    # A test that could never fail would pass the line above.
    for name in fits[0].tests:
        assert 0.3 < np.mean([fit.tests[name].p for fit in fits]) < 0.8, name


@pytest.mark.parametrize(
    ("fault", "test"),
    [
        (biased_boards.tuned_digits, "digits"),
        (biased_boards.positional_bias, "rows"),
        (biased_boards.planted_neighbours, "adjacent_tens"),
        (biased_boards.narrowed_sum, "sum_spread"),
    ],
)
def test_each_fault_is_caught_by_its_own_test(fault, test, simulated):
    fit = check_fit(
        Sample.of(biased_boards.deal(500, 0, fault, biased_boards.FAULTS[fault][-1])), simulated
    )
    assert test in fit.failed
    assert not fit.fits_generator
    assert not fit.wrong_sums


def test_one_impossible_sum_is_enough_to_say_no(simulated):
    misread = Board(b"\x08" + generate("apple").digits[1:])
    fit = check_fit(Sample.of([*BOARDS[:30], misread]), simulated)
    assert (fit.wrong_sums, fit.failed, fit.fits_generator) == (1, [], False)


def test_figures_match_the_plain_engine_and_scipy():
    boards = BOARDS[:12]
    sums, scores = [b.total for b in boards], [play_greedy(b).score for b in boards]
    pairs = [(b.digits[i], b.digits[i + 17]) for b in boards for i in range(153)]
    expected = {
        "sum_sd": stats.tstd(sums),
        "greedy_mean": np.mean(scores),
        "sum_greedy_r": stats.pearsonr(sums, scores)[0],
        "opening_moves_greedy_r": stats.pearsonr([len(legal_moves(b)) for b in boards], scores)[0],
        "vertical_r": stats.pearsonr(*zip(*pairs, strict=True))[0],
        "board_chi2_mean": np.mean([stats.chisquare(b.digit_counts)[0] for b in boards]),
    }
    figures = measure(Sample.of(boards))
    assert {name: figures[name] for name in expected} == pytest.approx(expected)


def test_eights_first_matches_a_plain_player():
    def plain(board):
        def preference(move):
            inside = game.board.cells[move.area]
            return 8 not in inside, -int(inside.max()), np.count_nonzero(inside), move

        game = Game.replay(board)
        while moves := legal_moves(game.board):
            game = game.play(min(moves, key=preference))
        return game.score

    assert final_scores(BOARDS[:6], eights_first).tolist() == list(map(plain, BOARDS[:6]))


def test_intervals_find_a_planted_effect_and_match_a_bootstrap(sample):
    rng = np.random.default_rng(1)
    scores = 200 - 3 * sample.counts[:, 8] - sample.counts[:, 7] + rng.integers(-9, 10, len(sample))
    points = answer_open_points(BOARDS, Sample(sample.cells, sample.counts, scores, scores))
    assert -2.5 < points.nine_for_eight.low < -2 < points.nine_for_eight.high < -1.5

    table = np.vstack((scores, sample.counts[:, 7:].T))
    draws = [np.corrcoef(table[:, rng.integers(300, size=300)])[0] for _ in range(1000)]
    bootstrap = np.quantile([nines - eights for _, eights, nines in draws], [0.025, 0.975])
    assert astuple(points.correlation_gap)[1:] == pytest.approx(tuple(bootstrap), abs=0.03)


@pytest.mark.parametrize(
    ("value", "is_bound", "agrees"),
    [
        (11, False, True),
        (13, False, False),
        (7, False, False),
        (7, True, True),
        (math.nan, 0, None),
    ],
)
def test_agreement_with_a_published_figure(value, is_bound, agrees):
    assert Figure(value, 0, published=10, is_bound=is_bound, margin=2).agrees is agrees


def test_selection_leaves_out_repeats_and_played_boards():
    first, second = BOARDS[:2]
    selection = select([first, play_greedy(first).board, second, first])
    assert (selection.boards, selection.partly_played, selection.repeated) == (BOARDS[:2], [2], [4])


def test_real_boards_fit(shared_data, simulated):
    lines = (shared_data / "real_boards.txt").read_text().split()
    real = Sample.of([Board.from_line(line) for line in lines])
    assert check_fit(real, simulated).fits_generator
    assert measure(real)["sum_greedy_r"] == pytest.approx(-0.708, abs=0.001)
