import shutil
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from bot.cli.main import main
from bot.lab.collect import CollectError, audit
from bot.lab.collect.folder import Collection, open_collection
from bot.lab.collect.gather import MOST_FAILURES_IN_A_ROW, gather
from engine import Board, generate
from testkit.browser import chromium, chromium_path
from testkit.screenshots import draw, played, saved
from tests.lab.game_page import PLAY, game_site

BOARDS = [generate(f"collect {number}") for number in range(3)]
BAD_SUM = Board(b"\x08" + generate("apple").digits[1:])
UNUSED_URL = "file:///never-opened.html"


def collect(url, folder, count, *flags):
    quick = ["--delay", "0", "--wait", "0.05", "--window", "720,470", "--click", PLAY]
    return main(["collect", url, "--count", str(count), "--out", str(folder), *quick, *flags])


def fill(folder, count):
    boards = [generate(str(number)) for number in range(count)]
    (folder / "boards.txt").write_text("".join(f"{board.line}\n" for board in boards))
    return Collection(folder)


def test_in_chromium_it_collects_stops_when_refused_and_resumes(tmp_path, capsys):
    chromium_path()
    answers = [BOARDS[0], BAD_SUM, 503, BOARDS[1], 429, BOARDS[2], BOARDS[0]]
    with game_site(answers) as url:
        assert collect(url, tmp_path, 3) == 1
        assert "the site answered 429 Too Many Requests" in capsys.readouterr().err
        assert Collection(tmp_path).boards == BOARDS[:2]
        assert collect(url, tmp_path, 3) == 0
    assert len(answers) == 1

    out, err = capsys.readouterr()
    assert "2/3" in err
    assert "3/3" in err
    assert "Boards: 3" in out
    assert "Set aside: 1" in out
    collection = Collection(tmp_path)
    assert collection.boards == BOARDS
    with Image.open(collection.screenshot_of(BOARDS[0])) as screenshot:
        assert screenshot.size == (1440, 940)
    note = (tmp_path / "set-aside" / "0001.txt").read_text()
    assert "add up to 899" in note
    assert str(BAD_SUM) in note
    assert (tmp_path / "contact-sheet.png").exists()


def test_a_page_that_never_loads_is_named(tmp_path):
    url = (tmp_path / "gone.html").as_uri()
    with chromium() as browser:
        from bot.lab.collect.browser import deal

        with pytest.raises(CollectError, match=r"gone\.html: net::ERR_FILE_NOT_FOUND$"):
            deal(browser.new_context(), url, (0, 0), 0, 0)


def test_which_browser_is_used(tmp_path, monkeypatch):
    pytest.importorskip("playwright", reason='needs pip install ".[collect]"')
    from bot.lab.collect.browser import find_chromium

    own, on_path, given = (tmp_path / name for name in ("own", "chromium", "given"))
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=str(own)))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CollectError, match="playwright install chromium"):
        find_chromium(playwright)
    with pytest.raises(CollectError, match="no program at"):
        find_chromium(playwright, str(given))
    for program in (on_path, own):
        program.touch(0o755)
        assert find_chromium(playwright) == str(program)
    given.touch(0o755)
    assert find_chromium(playwright, str(given)) == str(given)


def test_without_the_extra_it_names_the_install_command(tmp_path, monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "bot.lab.collect.browser", raising=False)
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    assert collect(UNUSED_URL, tmp_path, 1) == 1
    advice = capsys.readouterr().err
    assert sys.executable in advice
    assert '"playwright>=' in advice


def test_it_pauses_between_games_and_keeps_only_new_full_boards(tmp_path, monkeypatch):
    dealt = (saved(draw(board)) for board in (BOARDS[0], BOARDS[0], played("x", 1), BOARDS[1]))
    pauses = []
    monkeypatch.setattr("bot.lab.collect.gather.time", SimpleNamespace(sleep=pauses.append))
    kept = list(gather(Collection(tmp_path), 2, dealt.__next__, 3))
    assert kept == [True, False, False, True]
    assert pauses == [3, 3, 3]
    assert Collection(tmp_path).boards == BOARDS[:2]


def test_it_gives_up_when_play_is_missed(tmp_path):
    collection, blank = Collection(tmp_path), saved(Image.new("RGB", (50, 50)))
    with pytest.raises(CollectError, match="check --click"):
        list(gather(collection, 1, lambda: blank, 0))
    assert collection.set_aside == MOST_FAILURES_IN_A_ROW


def test_one_collector_a_folder(tmp_path, capsys):
    with open_collection(tmp_path):
        assert collect(UNUSED_URL, tmp_path, 1) == 1
    assert "Another collector" in capsys.readouterr().err


def test_a_damaged_list_is_left_alone(tmp_path, capsys):
    (tmp_path / "boards.txt").write_text("123")
    assert collect(UNUSED_URL, tmp_path, 1) == 1
    assert "Cannot resume" in capsys.readouterr().err
    assert (tmp_path / "boards.txt").read_text() == "123"


@pytest.mark.parametrize(("count", "size"), [(1, 1), (20, 1), (21, 2), (500, 25)])
def test_the_sample_is_five_percent(tmp_path, count, size):
    collection = fill(tmp_path, count)
    (tmp_path / "screenshots").mkdir()
    for board in collection.boards:
        collection.screenshot_of(board).touch()
    assert len(set(audit.sample(collection))) == size


def test_the_sheet_shows_the_screenshot_and_the_reading_apart(tmp_path):
    """With the wrong screenshot behind a board, the apples change and the digits do not."""
    collection, sheets = Collection(tmp_path), []
    for board in BOARDS[:2]:
        collection.add(saved(draw(board)))
    (shown,) = audit.sample(collection)
    (other,) = set(collection.boards) - {shown}
    for _ in range(2):
        with Image.open(*audit.write_contact_sheets(collection)) as sheet:
            sheets.append(np.asarray(sheet))
        shutil.copy(collection.screenshot_of(other), collection.screenshot_of(shown))
    is_caption = (sheets[0].min(axis=2) == sheets[0].max(axis=2)).all(axis=1)
    assert np.array_equal(sheets[0][is_caption], sheets[1][is_caption])
    assert (sheets[0][is_caption] == 0).sum() > 170 * 30
    assert not np.array_equal(*sheets)


def test_the_published_bound(tmp_path, capsys):
    fill(tmp_path, 30)
    assert main(["collect", "--out", str(tmp_path), "--checked", "25"]) == 0
    out = capsys.readouterr().out
    assert "at most 12.0%" in out
    assert "as published: 1.2%" in out
    assert main(["collect", "--out", str(tmp_path), "--checked", "31"]) == 1
    assert "holds 30" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("url", "flags", "message"),
    [
        ("game.html", [], "must begin with"),
        (UNUSED_URL, ["--click", "900,10"], "outside the window"),
        (UNUSED_URL, ["--window", "9000,9000"], "too large"),
    ],
)
def test_bad_options(tmp_path, capsys, url, flags, message):
    assert collect(url, tmp_path / "new", 1, *flags) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("flag", ["--click=5", "--count=0", "--delay=nan", "--wait=-1"])
def test_malformed_options(tmp_path, capsys, flag):
    with pytest.raises(SystemExit):
        collect(UNUSED_URL, tmp_path, 1, flag)
    assert "expected" in capsys.readouterr().err
