"""Sets up, then runs the tests. Any arguments go to pytest."""

import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare("requirements-dev.lock")
    os.chdir(ROOT)
    become("pytest", *(sys.argv[1:] or ["--numprocesses=auto", "--maxprocesses=4", "--quiet"]))
