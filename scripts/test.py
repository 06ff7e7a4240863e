"""Sets up, then runs the tests. Any arguments go to pytest."""

import os
import sys

from environment import ROOT, become, prepare

# Many tests wait on another process, so four at a time suit even two cores.
_BY_DEFAULT = ["--numprocesses=4", "--dist=worksteal", "--quiet"]

if __name__ == "__main__":
    prepare("requirements-dev.lock")
    os.chdir(ROOT)
    # Container images often set this, and each process that a test starts would compile the bot.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    become("pytest", *(sys.argv[1:] or _BY_DEFAULT))
