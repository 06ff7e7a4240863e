import pytest

from bot.cli.main import main
from bot.render.layout import Layout
from engine import generate
from tests.render.looking import opened, read_cells


@pytest.mark.parametrize("seed", ["orchard", "", "사과 🍎", "long " * 1000], ids=len)
def test_the_text_and_the_picture_show_the_seeds_board(seed, tmp_path, capsys):
    file = tmp_path / "board.png"
    assert main(["board", "--seed", seed]) == 0
    assert main(["board", "--seed", seed, "--png", str(file)]) == 0
    assert capsys.readouterr().out == f"{generate(seed)}\n" * 2
    assert read_cells(opened(file.read_bytes()), Layout(portrait=False)) == generate(seed).digits


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seed", "ab\udcff"], "not valid Unicode at character 3"),
        (["--seed", "a", "--png", "missing/board.png"], "cannot write missing/board.png"),
        (["--seed", "a", "--png", "."], "cannot write ."),
        (["--seed", "a", "--png", "-"], "needs a file name"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["board", *arguments]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert message in err
    assert err.count("\n") == 1


def test_many_boards_have_numbered_seeds_and_can_be_dealt_again(capsys):
    assert main(["board", "--count", "3"]) == 0
    out, err = capsys.readouterr()
    seed = err.split()[-1]
    assert out.split() == [generate(f"{seed} {number}").line for number in (1, 2, 3)]
    assert main(["board", "--count", "3", "--seed", seed]) == 0
    assert capsys.readouterr() == (out, "")
