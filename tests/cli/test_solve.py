import json
import sys

import pytest
from PIL import Image

from bot.cli import solve as command
from bot.cli.main import main
from engine import Board, Game, Move, generate
from engine.solver import solve

pytestmark = pytest.mark.usefixtures("compiled_solver")

APPLE = generate("apple")
ENDGAME = Board.from_line("1937".ljust(168, ".") + "88")


@pytest.fixture
def run(tmp_path, capsys):
    def run(boards, *options):
        path = tmp_path / "boards.txt"
        path.write_text("\n".join(board.line for board in boards))
        status = main(["solve", str(path), *map(str, options)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("jobs", [1, 2])
def test_json_has_a_line_that_replays_for_each_board_in_order(run, jobs):
    boards = [APPLE, ENDGAME, generate("pear")]
    status, out, err = run(boards, "--seconds", 0.05, "--json", "--jobs", jobs)
    results = [json.loads(line) for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [result["proved"] for result in results] == [False, True, False]
    for board, result in zip(boards, results, strict=True):
        game = Game.replay(board, [Move(*move) for move in result["moves"]])
        assert 0 < game.score == result["score"] <= result["upper_bound"]


def test_best_possible_is_said_only_when_proved(run):
    _, out, _ = run([APPLE, ENDGAME, Board(bytes(170))], "--iterations", 1000)
    unproved, proved, empty = out.split("\n\n")
    assert "the best found" in unproved
    assert "possible" not in unproved
    assert "Board 2\nScore: 4 of 6 apples, the best possible\nUpper bound: 4" in proved
    assert "1 3 1 4      3 + 7" in proved
    assert "There is no move." in empty


def test_jobs_on_one_board_keep_the_best_of_as_many_seeds(run):
    scores = [solve(APPLE, iterations=300, seed=seed).score for seed in range(2, 10)]
    assert scores[0] < max(scores)
    _, out, _ = run([APPLE], "--iterations", 300, "--seed", 2, "--jobs", 8, "--json")
    assert json.loads(out)["score"] == max(scores)


@pytest.mark.parametrize(("options", "seconds"), [([], 1), (["--iterations=9"], None)])
def test_a_search_lasts_one_second_unless_told_otherwise(run, monkeypatch, options, seconds):
    budgets = []

    def noting_solve(board, **budget):
        budgets.append(budget["seconds"])
        return solve(board, **budget)

    monkeypatch.setattr(command, "solve", noting_solve)
    assert run([ENDGAME], *options)[0] == 0
    assert budgets == [seconds]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(([f"--seconds={bad}"], "--seconds must") for bad in ("0", "-1", "nan", "inf")),
        (["--seconds=1", "--gif=."], "is a directory"),
        (["--seconds=1", "--gif=missing/line.gif"], "no such directory"),
        (["--seconds=1", "--gif=line.gif"], "draws one board"),
    ],
)
def test_bad_options_get_one_clear_line(run, options, cause):
    status, out, err = run([APPLE, APPLE], *options)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_the_gif_shows_every_move(run, tmp_path):
    path = tmp_path / "line.gif"
    _, out, _ = run([APPLE], "--iterations", 1000, "--json", "--gif", path)
    with Image.open(path) as gif:
        assert gif.n_frames == 2 * len(json.loads(out)["moves"]) + 1
    assert path.stat().st_size < 2_000_000


@pytest.mark.parametrize("terminal", [True, False])
def test_the_bar_shows_only_on_a_terminal(run, monkeypatch, terminal):
    monkeypatch.setattr(command, "SECONDS_BEFORE_BAR", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    _, out, err = run([APPLE], "--seconds", 0.05, "--json")
    assert ("Solving" in err) == terminal
    assert json.loads(out)["score"] >= 96


def test_an_interrupt_stops_the_searches(run, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "wait", interrupted)
    assert run([APPLE] * 3, "--iterations", 10**15) == (130, "", "")
