import json

import pytest

from bot.cli.errors import CommandError
from bot.cli.main import main
from bot.cli.settings import load_settings


def test_a_board_pipes_into_rate(applegame):
    board = applegame("board", "--seed", "apple").stdout
    rating = json.loads(applegame("rate", "-", "--json", given=board).stdout)
    assert rating.items() >= {"sum": 900, "stars": 5, "greedy": 96}.items()


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["rate", "missing.txt"], {}, "cannot read missing.txt"),
        (["play"], {"APPLEGAME_DB": "."}, "cannot be opened"),
        (["play"], {"APPLEGAME_DISCORD_API": "localhost:80"}, "APPLEGAME_DISCORD_API"),
    ],
)
def test_bad_input_gets_one_line(applegame, arguments, settings, cause):
    result = applegame(*arguments, **settings)
    assert result.returncode == 1
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("command", "flag", "value", "allowed"),
    [
        (["board"], "--count", "0", "1 up"),
        (["solve", "-"], "--iterations", "0", "1 up"),
        *((["solve", "-"], "--jobs", bad, "1 to 256") for bad in ("0", "-2", "100000")),
    ],
)
def test_a_number_out_of_range_is_named(capsys, command, flag, value, allowed):
    with pytest.raises(SystemExit):
        main([*command, f"{flag}={value}"])
    out, err = capsys.readouterr()
    assert not out
    assert err.endswith(f"{flag}: expected a whole number from {allowed}, not '{value}'\n")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "APPLEGAME_SECRET", "APPLEGAME_DISCORD_API"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_dotenv_as_windows_saves_it(folder, monkeypatch, encoding):
    text = 'DISCORD_TOKEN = "Bot abc.def"\r\nAPPLEGAME_SECRET=a${b}\r\n'
    (folder / ".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.required_token(), settings.secret) == ("abc.def", "a${b}")
    assert "abc" not in repr(settings)
    monkeypatch.setenv("DISCORD_TOKEN", "from the environment")
    assert load_settings().token == "from the environment"


def test_a_token_that_could_not_be_sent_is_refused(folder, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "abc…")
    with pytest.raises(CommandError, match="Copy it again"):
        load_settings().required_token()


def test_a_user_with_no_home_folder_can_name_the_database(folder, monkeypatch):
    def homeless(_name):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr("platformdirs.user_data_path", homeless)
    monkeypatch.setenv("APPLEGAME_DB", str(folder / "my.db"))
    settings = load_settings()
    assert settings.database == settings.local_database == folder / "my.db"
