"""`applegame health`: whether the bot is up, for a container's health check.

A healthy bot keeps touching a file beside its database, so the check needs no port or token.
"""

import argparse
import time
from pathlib import Path

from bot.cli.errors import CommandError
from bot.cli.settings import load_settings

STALE_AFTER_SECONDS = 45


def heartbeat_file(database: Path) -> Path:
    return Path(f"{database.resolve()}.alive")


def address_file(database: Path) -> Path:
    """It holds the tunnel's address while that is up."""
    return Path(f"{database.resolve()}.address")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exits 0 if the bot is connected to Discord, can write to its database, "
        "and has its tunnel up, if it uses one."
    )


def run(options: argparse.Namespace) -> None:
    settings = load_settings()
    require_healthy(settings.database)
    if settings.tunnel and not address_file(settings.database).exists():
        raise CommandError("the tunnel is down, so players can only type; the bot's log says why")
    print("healthy")


def require_healthy(database: Path) -> None:
    try:
        age = abs(time.time() - heartbeat_file(database).stat().st_mtime)
    except OSError:
        raise CommandError(f"no bot is connected on {database}") from None
    if age > STALE_AFTER_SECONDS:
        raise CommandError(f"the bot was last healthy {age:.0f} s ago; its log says why")
