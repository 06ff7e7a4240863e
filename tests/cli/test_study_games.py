import asyncio
import random
import shutil
from dataclasses import astuple
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.core.time import clock as system
from engine import stars
from engine.study import generated
from engine.study.open_points import correlation_estimate
from engine.study.played import PlayedGame, study_played
from testkit.support import play_daily, player

BOARDS = generated("played", 30)


def test_the_interval_is_fishers():
    from scipy import stats

    rng = random.Random(1)
    x = [rng.random() for _ in range(25)]
    y = [each + rng.random() for each in x]
    expected = stats.pearsonr(x, y)
    assert astuple(correlation_estimate(x, y)) == pytest.approx(
        (expected.statistic, *expected.confidence_interval()), abs=1e-3
    )


def test_who_came_does_not_make_a_board_look_easy():
    """The strong play only hard boards, and the weak only easy ones. Each loses 5 apples a star."""
    games = [
        PlayedGame((is_hard, n), board, (140 if is_hard else 70) - 5 * stars(board.total))
        for board in BOARDS
        for is_hard in [stars(board.total) >= 3]
        for n in range(3)
    ]
    found = study_played(games)
    assert (found.games, found.players, found.boards) == (90, 6, 30)
    assert found.stars.r.high < 0


def test_no_figure_comes_from_one_or_two_people():
    games = [PlayedGame(n, board, 100 + n) for board in BOARDS for n in range(3)]
    assert study_played([game for game in games if game.player]) is None
    grade = stars(BOARDS[0].total)
    found = study_played([g for g in games if g.player or stars(g.board.total) != grade])
    assert found.stars.by_grade[grade].boards
    assert str(found.stars.by_grade[grade].margin) == "nan"


async def test_a_running_bots_closed_games(app, clock, tmp_path, monkeypatch, capsys):
    people = [player(7000 + n, name=f"secret {n}") for n in range(3)]
    for _ in range(11):
        clock.advance(days=1)
        for who in people:
            await play_daily(app, who)
    monkeypatch.setattr(system, "system_clock", clock)
    arguments = ["study", "--games", str(tmp_path / "applegame.db"), "--out", str(tmp_path / "out")]
    assert await asyncio.get_running_loop().run_in_executor(None, main, arguments) == 0
    report = capsys.readouterr().out
    assert "Daily: 30 games by 3 people on 10 boards." in report
    assert "Plays like: r = −0." in report
    assert "secret" not in report
    assert "700" not in report
    assert (tmp_path / "out/games.txt").read_text(encoding="utf-8") == report


def test_a_released_database_is_read_and_left_as_it_was(tmp_path, clock, monkeypatch, capsys):
    kept = Path(__file__).parents[1] / "releases/version-6.sqlite"
    database = Path(shutil.copy(kept, tmp_path))
    clock.advance(days=1000)
    monkeypatch.setattr(system, "system_clock", clock)
    assert main(["study", "--games", str(database)]) == 0
    assert "Daily: too few games." in capsys.readouterr().out
    assert database.read_bytes() == kept.read_bytes()


def test_another_file_is_named(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("not a database, though long enough to be taken for one")
    assert main(["study", "--games", str(tmp_path / "notes.txt")]) == 1
    assert "is not a database" in capsys.readouterr().err
