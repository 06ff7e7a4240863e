"""Which language the terminal game is in, and commands typed in it."""

import re
import sys
from pathlib import Path

import pytest

from bot.cli.terminal import session
from bot.cli.terminal.commands import UsageError, read_command
from bot.cli.terminal.rankings import line_up_rankings
from bot.i18n import best_language, reading
from bot.i18n.command_names import command_name, option_name
from bot.play.players.local import local_player
from testkit.terminal import Terminal

# Each prompt begins by turning on bracketed paste.
PROMPT = "\x1b[?2004h"


@pytest.mark.parametrize("code", ["ko", "ja"])
def test_a_command_is_read_by_either_name(code):
    with reading(best_language(code)):
        practice, stars = str(command_name("practice")), str(option_name("stars"))
        assert not practice.isascii()
        english = read_command("/practice stars:3")
        assert read_command(f"/{practice} {stars}:3") == english
        assert read_command(f"\uff0f{practice}\u3000{stars}\uff1a\uff13") == english
        assert read_command(f"/{command_name('daily')}") == read_command("/daily")


@pytest.mark.parametrize(
    ("is_terminal", "korean"), [(True, [True, False, True]), (False, [False] * 3)]
)
async def test_it_follows_the_locale_and_the_settings_unless_piped(
    app, capsys, monkeypatch, is_terminal, korean
):
    shown = []

    async def typed_lines():
        for choice in ("", "language:english", "language:automatic"):
            yield f"/settings {choice}"
            capsys.readouterr()
            yield "/leaderboard"
            shown.append(capsys.readouterr().out)

    monkeypatch.setattr(session, "typed_lines" if is_terminal else "piped_lines", typed_lines)
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    for stream in sys.stdin, sys.stdout:
        monkeypatch.setattr(stream, "isatty", lambda: is_terminal)
    await session.TerminalSession(app, local_player("Ann")).run()
    assert [bool(re.search("[가-힣]", text)) for text in shown] == korean


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("/연습 별:9", "^`별` 값은"),
        ("/연습 별:많이", r"`/연습 \[별:…] "),
        ("/move 1", "`/move r1 c1 "),
    ],
)
def test_a_complaint_names_options_in_the_language(line, complaint):
    korean = best_language("ko")
    with reading(korean, commands_in=korean), pytest.raises(UsageError, match=complaint):
        read_command(line)


def test_a_ranking_is_lined_up_whatever_its_names_are_written_in():
    rows = [
        "Week · 1",
        "#9 117 はると · 5 days",
        "#10 97 김민지s · 12 days · 2",
        "#11 8 Bo ◀",
        "3 · 4",
    ]
    assert line_up_rankings("\n".join(rows)).splitlines() == [
        "Week · 1",
        "#9  117 はると  · 5 days",
        "#10  97 김민지s · 12 days · 2",
        "#11   8 Bo ◀",
        "3 · 4",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.cold_workers
async def test_a_real_terminal_erases_wide_letters_and_reads_full_width_keys(tmp_path):
    settings = {
        "APPLEGAME_DB": tmp_path / "local.db",
        "LC_ALL": "ja_JP.UTF-8",
        "NO_COLOR": 1,
        "PROMPT_TOOLKIT_NO_CPR": 1,
        "TERM": "xterm",
        "PYTHONPATH": Path(__file__).parents[2],
    }
    command = [sys.executable, "-m", "bot.cli", "play", "--as", "はると"]
    async with Terminal(command, tmp_path, settings) as terminal:
        await terminal.answer(PROMPT, "あ\x15/練習 種\x7fシード:aple\x1b[D\x1b[Dp")
        await terminal.sees("apple")
        await terminal.answer(PROMPT, "b1c1")
        await terminal.answer("[1手戻す]", "\uff3b\uff11手戻す\uff3d")
        await terminal.sees("1手戻しました")
        await terminal.sees(PROMPT)
        terminal.press("\x04")
        assert await terminal.exit_code() == 0
