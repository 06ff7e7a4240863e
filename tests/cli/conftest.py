import os
from pathlib import Path

import pytest

from testkit import warm_commands


@pytest.fixture
def applegame(tmp_path):
    """Runs the real command in an empty folder, with none of the developer's settings."""

    def run(*arguments, given="", **settings):
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("APPLEGAME", "DISCORD"))
        }
        ours = {
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "APPLEGAME_DB": str(tmp_path / "local.db"),
            "APPLEGAME_SECRET": "example",
        }
        command = [*warm_commands.APPLEGAME, *arguments]
        env = inherited | ours | settings
        result = warm_commands.run(command, given, tmp_path, env, timeout=120)
        assert "Traceback" not in result.stderr
        return result

    return run
