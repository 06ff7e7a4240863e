import json
import re
import sys

import numpy as np
import pytest

from bot.cli import study as command
from bot.cli.main import main
from engine import Board, play_greedy
from engine.boardtext import read_boards
from engine.study import figures, generated

BOARDS = generated("test", 30)


@pytest.fixture
def run_study(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "SIMULATED_BOARDS", 300)
    monkeypatch.setattr(figures, "RESAMPLES", 20)

    def run(boards, name="boards.txt", out="out"):
        (tmp_path / name).write_text("\n".join(board.line for board in boards))
        status = main(["study", str(tmp_path / name), "--out", str(tmp_path / out)])
        return status, *capsys.readouterr()

    return run


def test_a_file_with_repeats_and_played_boards(run_study, tmp_path):
    boards = [*BOARDS, BOARDS[0], play_greedy(BOARDS[1]).board]
    status, out, err = run_study(boards, name="<b>&.txt")
    assert status == 0
    assert "These 30 boards fit the generator." in out
    assert "So few boards" in out
    assert "as repeats: board 31." in err
    assert "as partly played: board 32." in err

    numbers = json.loads((tmp_path / "out/figures.json").read_text())
    assert (numbers["boards"], numbers["fits_generator"]) == (30, True)
    assert numbers["sum_mean"] == pytest.approx(np.mean([board.total for board in BOARDS]))
    assert {"sum_sd", "digit_p", "greedy_mean", "greedy_sd", "sum_greedy_r"} < numbers.keys()
    assert numbers["published"]["sum_mean"]["agrees"] is True
    assert numbers["published"]["row_mean_min"]["agrees"] is None  # not for 30 boards against 500
    assert numbers["open_points"]["eights_first_gain"].keys() == {"value", "low", "high"}

    table = (tmp_path / "out/boards.csv").read_text()
    assert read_boards(table) == BOARDS
    assert "count_9" in table

    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;&amp;.txt" in page
    assert len(list((tmp_path / "out").glob("*.png"))) == 22
    # The sums and their scatter plot are each saved under two names, and shown once.
    assert len(set(re.findall('src="(.*?)"', page))) == page.count("<img") == 20
    assert page.count("<figcaption>Metric") == 4
    assert '</h1>\n<p class="lead">These boards look fair: ' in page
    assert re.findall('href="#(.*?)"', page) == re.findall('<h2 id="(.*?)"', page) != []
    assert "r, the correlation, says" in page
    for published in ("9,479", "851.3", "0.0335", "113.1", "−0.751", "849.9"):
        assert published in page


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_boards_where_nothing_varies_are_rejected_without_a_crash(run_study, tmp_path):
    boards = [Board(bytes(np.roll([1] * 85 + [9] * 85, shift).tolist())) for shift in range(10)]
    status, out, _ = run_study(boards)
    assert status == 0
    assert "do not fit the generator" in out
    assert "Spread of the sums" in out
    numbers = json.loads((tmp_path / "out/figures.json").read_text())
    assert (numbers["fits_generator"], numbers["sum_greedy_r"]) == (False, None)
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert ">nan" not in page
    assert "These boards do not look fair" in page


def test_a_misread_board_is_named_by_its_place_in_the_file(run_study, tmp_path, monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    digits = BOARDS[5].digits
    misread = Board(bytes([digits[0] % 9 + 1]) + digits[1:])
    _, out, _ = run_study([BOARDS[0], *BOARDS[:5], misread, *BOARDS[6:]])
    assert "pass every test, but board 7 looks misread" in out
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "These boards look fair, but board 7 looks misread" in page
    assert json.loads((tmp_path / "out/figures.json").read_text())["wrong_sum_boards"] == [7]


def test_count_sets_the_size(run_study, tmp_path, capsys, monkeypatch):
    # Most of the time goes to the charts, which the tests above draw.
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *arguments, **options: None)
    assert main(["study", "--count", "9", "--out", str(tmp_path)]) == 1
    assert "--count goes from 10 to 100,000" in capsys.readouterr().err
    assert main(["study", "--count", "12", "--out", str(tmp_path)]) == 0
    assert json.loads((tmp_path / "figures.json").read_text())["boards"] == 12


def test_too_few_boards(run_study, tmp_path):
    status, _, err = run_study([BOARDS[0]] * 12)
    assert status == 1
    assert "at least 10 different full boards, and boards.txt has 1. Left out as repeats" in err
    assert not (tmp_path / "out").exists()


def test_a_bad_folder_fails_before_the_work(run_study):
    status, _, err = run_study(BOARDS, out="boards.txt")
    assert status == 1
    assert err.startswith("applegame: cannot make the folder")


def test_a_missing_extra_is_named(run_study, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("bot.lab.report")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "matplotlib.style", None)
    status, _, err = run_study(BOARDS)
    assert status == 1
    assert "needs matplotlib" in err
    assert re.search(r'pip install .*"matplotlib.*"scipy', err)
