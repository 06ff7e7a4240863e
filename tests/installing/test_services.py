"""The manual's commands for a service, run as they are written.

systemd and Docker are emulated, by the few rules of theirs that decide what a command sees:
which settings win, the working directory, the entry point, and that `exec` needs a running bot.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.core import threads
from bot.core.app import open_app
from testkit.support import SECRET, open_daily, play_daily, player

ROOT = Path(__file__).parents[2]
DOTENV = {"APPLEGAME_DB": "meant-for-another-run.db"}

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the commands are for a POSIX shell")


def documented(heading):
    section = (ROOT / "docs" / "running.md").read_text(encoding="utf-8").partition(heading)[2]
    lines = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1].splitlines()
    return [shlex.split(line, comments=True) for line in lines if line]


class Machine:
    """Its paths lie under a folder, and its `applegame` is this checkout's."""

    def __init__(self, folder):
        self.folder = folder
        self.is_running = True
        self.output = ""
        self.write("/opt/applegame/bin/applegame", f'exec "{sys.executable}" -m bot.cli "$@"')

    def moved(self, text):
        return re.sub(r"(?<![\w/])(?=/(?:opt|var|data|etc)/)", str(self.folder), text)

    def write(self, name, script):
        path = Path(self.moved(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    def execute(self, words, settings, directory=None):
        given = b""
        if "<" in words:
            words, given = words[:-2], (self.folder / words[-1]).read_bytes()
        basics = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT)}
        result = subprocess.run(
            [self.moved(word) for word in words],
            env=basics | {name: self.moved(value) for name, value in settings.items()},
            cwd=self.moved(directory) if directory else self.folder,
            input=given,
            capture_output=True,
        )
        self.output += (result.stdout + result.stderr).decode()


class Systemd(Machine):
    heading = "### Backups under systemd"
    database = "/var/lib/applegame/applegame.db"

    def type(self, words):
        if words[0] == "systemctl":
            self.is_running = words[1] == "start"
        elif words[0] == "cp":
            shutil.copy(self.moved(words[1]), self.folder / words[2])
        else:
            assert words[0] == "applegame"
            self.systemd_run(words[1:])

    def systemd_run(self, arguments):
        folder = self.write("/opt/tools/systemd-run", 'printf "%s\\n" "$@"').parent
        words = subprocess.check_output(
            ["/bin/sh", ROOT / "deploy" / "applegame.sh", *arguments],
            env={"PATH": str(folder)},
            text=True,
        ).splitlines()
        options, command = words[: words.index("--")], words[words.index("--") + 1 :]
        assert {"--uid=applegame", "--pipe", "--wait"} <= set(options)
        assert "--property=EnvironmentFile=/etc/applegame.env" in options
        directory = next(each for each in options if each.startswith("--working-directory="))
        self.execute(command, DOTENV, directory.partition("=")[2])


class Compose(Machine):
    heading = "### Backups under Docker"
    database = "/data/applegame.db"

    def type(self, words):
        assert words[:4] == ["docker", "compose", "--file", "deploy/compose.yaml"]
        action, *rest = words[4:]
        if action in ("stop", "start"):
            self.is_running = action == "start"
        elif action == "cp":
            shutil.copy(self.moved(rest[0].removeprefix("bot:")), self.folder / rest[1])
        else:
            assert action == "run" or (action == "exec" and self.is_running)
            assert "<" not in rest or "-T" in rest
            entry = re.search("ENTRYPOINT (.*)", (ROOT / "Dockerfile").read_text())[1]
            command = (json.loads(entry) if action == "run" else []) + rest[rest.index("bot") + 1 :]
            fixed = re.findall(r'(APPLEGAME_\w+): "?([^\s"]*)', (ROOT / words[3]).read_text())
            program = f"/opt/applegame/bin/{command[0]}"
            self.execute([program, *command[1:]], DOTENV | dict(fixed), "/data/")


@pytest.mark.parametrize("kind", [Systemd, Compose])
async def test_the_documented_commands_reach_the_services_database(kind, tmp_path, clock):
    machine = kind(tmp_path)
    database = Path(machine.moved(machine.database))
    async with open_app(database, clock, SECRET) as app:
        await play_daily(app, player(1), 3)
    for words in documented(machine.heading):
        assert not ("restore" in words and machine.is_running)
        await threads.SLOW.run(machine.type, words)

    for done in (f"{database} is intact", f"Backed up {database}", f"Restored {database}"):
        assert done in machine.output
    assert machine.is_running
    async with open_app(database, clock, SECRET) as app:
        assert len((await open_daily(app, player(1))).game.moves) == 3


def test_the_settings_file_cannot_move_the_units_database(tmp_path):
    machine = Machine(tmp_path)
    machine.write("/opt/applegame/bin/applegame", 'echo "$APPLEGAME_DB"')
    unit = dict(re.findall(r"(?m)^(\w+)=(.*)", (ROOT / "deploy" / "applegame.service").read_text()))
    # In systemd, `EnvironmentFile` overrides `Environment`.
    settings = dict(pair.split("=") for pair in unit["Environment"].split()) | DOTENV
    machine.execute(shlex.split(unit["ExecStart"]), settings)
    assert machine.output.strip() == machine.moved(Systemd.database)
