"""The cache, on a copy of the real `jit` module beside a tiny kernel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.solver import jit

KERNEL = """
from engine.constant import ANSWER
from engine.solver.jit import kernel

@kernel
def answer():
    return ANSWER

print(answer(), sum(answer.stats.cache_hits.values()))
"""


@pytest.fixture
def package(tmp_path):
    package = tmp_path / "engine" / "solver"
    package.mkdir(parents=True)
    for name in ("__init__.py", "solver/__init__.py"):
        (package.parent / name).touch()
    shutil.copy(Path(jit.__file__), package)
    (package.parent / "constant.py").write_text("ANSWER = 1")
    (package / "tiny.py").write_text(KERNEL)
    return package


def answer_and_hits(package, home):
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    environment |= {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
    command = [sys.executable, "-B", "-m", "engine.solver.tiny"]
    return subprocess.check_output(command, cwd=package.parents[1], env=environment, text=True)


def test_a_constant_changed_anywhere_in_the_engine_is_noticed(package, tmp_path):
    assert answer_and_hits(package, tmp_path) == "1 0\n"
    assert answer_and_hits(package, tmp_path) == "1 1\n"
    (package.parent / "constant.py").write_text("ANSWER = 2")
    assert answer_and_hits(package, tmp_path) == "2 0\n"


@pytest.mark.skipif(sys.platform == "win32", reason="the user's cache is not under HOME")
def test_an_install_that_cannot_be_written_to(package, tmp_path):
    # A file in a directory's place stops even root.
    blocker = package / "__pycache__"
    blocker.touch()
    assert answer_and_hits(package, home=blocker) == "1 0\n"
    assert answer_and_hits(package, home=tmp_path) == "1 0\n"
    assert list(tmp_path.rglob("numba/**/*.nbi"))
