import os
import subprocess
import sys
from pathlib import Path

import pytest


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
        result = subprocess.run(
            [sys.executable, "-m", "bot.cli", *arguments],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=inherited | ours | settings,
            timeout=120,
        )
        assert "Traceback" not in result.stderr
        return result

    return run
