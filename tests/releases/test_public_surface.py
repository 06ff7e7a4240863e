"""The commands and settings that a released manual shows still work. Additions pass."""

import json
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.cli.settings import load_settings
from tests.releases import surface
from tests.releases.surface import breaking_changes

RELEASED = json.loads(surface.RECORD.read_text())
# Each has its upgrade step in CHANGELOG.md. Empty this when a release records the surface anew.
CHANGED_ON_PURPOSE = ["/race/options/minutes/default was 10, and is now None"]


@pytest.mark.parametrize(
    ("section", "describe"),
    [
        ("cli", surface.cli_commands),
        ("json", surface.json_keys),
    ],
)
def test_nothing_released_is_gone_or_changed(section, describe):
    assert breaking_changes(RELEASED[section], describe()) == []


def test_discord_is_sent_every_released_command_and_option():
    sent = surface.slash_commands()
    assert breaking_changes(RELEASED["slash"], sent) == CHANGED_ON_PURPOSE


def test_the_version_flag(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out.startswith("applegame ")


@pytest.mark.parametrize(
    ("name", "value", "field", "read"),
    [
        ("DISCORD_TOKEN", "abc", "token", "abc"),
        ("APPLEGAME_SECRET", "example", "secret", "example"),
        ("APPLEGAME_DB", "my.db", "database", Path("my.db")),
        (
            "APPLEGAME_DISCORD_API",
            "http://localhost:1/api",
            "discord_api",
            "http://localhost:1/api",
        ),
        ("APPLEGAME_WEB_URL", "https://example.com/a/", "web_url", "https://example.com/a"),
        ("APPLEGAME_WEB_BIND", "9000", "web_bind", ("127.0.0.1", 9000)),
        ("APPLEGAME_WEB_BIND", "[::1]:9000", "web_bind", ("::1", 9000)),
    ],
)
@pytest.mark.parametrize("source", ["environment", ".env"])
def test_a_released_setting_is_read(name, value, field, read, source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if source == ".env":
        monkeypatch.delenv(name, raising=False)
        Path(".env").write_text(f"{name}={value}\n")
    else:
        monkeypatch.setenv(name, value)
    settings = load_settings()
    assert getattr(settings, field) == read
    assert name not in settings.unknown_names


REQUIRED, OPTIONAL = {"required": True}, {"required": False}


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ({"a": {}}, {"a": {}, "b": {"x": REQUIRED}}, []),
        ({"a": {}}, {"a": {"x": OPTIONAL}}, []),
        ({"x": REQUIRED}, {"x": OPTIONAL | {"default": None}}, []),
        ({"a": {}}, {}, ["/a is gone"]),
        ({"a": {}}, {"a": {"x": REQUIRED}}, ["/a/x is new, and required"]),
        ({"x": OPTIONAL}, {"x": REQUIRED}, ["/x/required was False, and is now True"]),
        ({"x": {"max": None}}, {"x": {"max": 5}}, ["/x/max was None, and is now 5"]),
    ],
)
def test_what_counts_as_a_break(old, new, found):
    assert breaking_changes(old, new) == found
