"""Types every command and every button's label at a terminal, in another language."""

import re
import sys

import pytest

from bot.cli.terminal import session
from bot.features.difficulty.rules import Upload
from bot.play.players.local import local_player
from bot.play.players.model import Player
from bot.screens.context import ChannelId, Role
from engine import generate
from testkit.walk import LANGUAGES, NONSENSE, assert_no_english, drawn_text, invocations, speaking

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_TO_TYPE = re.compile(r"\x1b\[36m.*?\x1b\[0m")
_BUTTON = re.compile(r"\x1b\[1m\[(.+?)\]\x1b\[0m")
_SAVED_FILE = re.compile(r"\S*applegame-\S+")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_english_is_left_at_the_terminal(
    app, clock, language, capsys, monkeypatch, tmp_path
):
    app.job_runner.best_known_seconds = 0.02
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "판").write_text(generate("apple").line)
    samples = {Player: ["안"], ChannelId: ["1"], Role: ["1"], Upload: ["판", NONSENSE]}
    typed = [f"/{NONSENSE}", "/move", NONSENSE]
    for name, options in invocations(samples):
        typed.append(f"/{name} " + " ".join(f"{key}:{value}" for key, value in options.items()))
    printed, pressed = [], set()

    async def typed_lines():
        while typed:
            yield typed.pop(0)
            clock.advance(seconds=5)
            printed.append(capsys.readouterr().out)
            if label := next((b for b in _BUTTON.findall(printed[-1]) if b not in pressed), None):
                pressed.add(label)
                typed.insert(0, label)

    monkeypatch.setattr(session, "typed_lines", typed_lines)
    monkeypatch.delenv("NO_COLOR", raising=False)
    for stream in sys.stdin, sys.stdout:
        monkeypatch.setattr(stream, "isatty", lambda: True)
    with speaking(language), drawn_text() as drawn:
        await session.TerminalSession(app, local_player("안")).run()

    shown = _SAVED_FILE.sub("", _COLOUR.sub("", _TO_TYPE.sub("", "".join(printed))))
    assert_no_english([*shown.splitlines(), *drawn])
    assert len(pressed) > 10
