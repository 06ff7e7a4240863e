"""Sets up, then runs `applegame` with the same arguments: `python3 scripts/start.py play`."""

import sys

from environment import become, prepare

if __name__ == "__main__":
    prepare("requirements.lock")
    become("bot.cli", *sys.argv[1:])
