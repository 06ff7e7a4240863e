"""`applegame restore`: put a backup in the database's place."""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

from bot.cli.backup import require_database
from bot.cli.database import lock_database
from bot.cli.errors import CommandError, file_errors, store_errors
from bot.cli.files import label
from bot.cli.program import program
from bot.cli.recovery import copies_of, when_made
from bot.cli.settings import load_settings
from bot.core.database.errors import DamagedError
from bot.core.time import clock
from bot.features import installed
from bot.features.backups import rules as backup_rules
from bot.features.backups.rules import Copies
from bot.features.erasure import rules as erasure_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help="a backup, or - for standard input; by default, the bot's newest good backup",
    )
    parser.epilog = "Stop the bot first. The database that is replaced is kept beside it."


def run(options: argparse.Namespace) -> None:
    installed.install()
    settings = load_settings()
    if settings.backups_folder and not settings.token:
        raise CommandError(
            f"set DISCORD_TOKEN first: it says which backups in {settings.backups_folder} "
            "are this bot's, and they hold the notes of what was erased"
        )
    copies = copies_of(settings, settings.database)
    database = copies.database
    with (
        lock_database(database),
        file_errors("replace", database),
        tempfile.TemporaryDirectory(
            dir=database.parent, prefix=backup_rules.RESTORING_PREFIX
        ) as folder,
    ):
        prepared = Path(folder, "prepared")
        if options.file is None:
            source = _prepare_newest(copies, prepared)
        else:
            source = _prepare_given(copies, options.file, prepared)
        for path in (prepared, erasure_rules.notes_path(database)):
            _give_to_owner_of(database if database.exists() else database.parent, path)
        aside = backup_rules.put_in_place(copies, prepared)
    print(f"Restored {database} from {source}")
    if aside:
        print(f"What was there is kept as {aside}")
    print("Start the bot again. Its players will need new links to the drag board.")


def _prepare_newest(copies: Copies, prepared: Path) -> str:
    for copy in copies.restorable():
        with store_errors(copy.path):
            try:
                require_database(copy.path, "it")
                _prepare(copies, copy.path, prepared)
            # Only these: a full disk or a newer version is no reason to lose more play.
            except (CommandError, DamagedError):
                print(f"Passed over {copy.path}, which is damaged or cannot be read")
            else:
                return f"{copy.path}, made {when_made(copy)}"
    raise CommandError(
        f"there is no good backup of {copies.database} in {' or '.join(map(str, copies.folders))}. "
        f"If you have one elsewhere, run `{program()} restore FILE`."
    )


def _prepare_given(copies: Copies, name: str, prepared: Path) -> str:
    backup = Path(name)
    if name == "-":
        backup = prepared.with_name("received")
        with backup.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
    require_database(backup, label(name))
    with store_errors(label(name)):
        _prepare(copies, backup, prepared)
    return label(name)


def _prepare(copies: Copies, backup: Path, prepared: Path) -> None:
    asyncio.run(backup_rules.prepare_restore(copies, backup, prepared, clock.system_clock()))


def _give_to_owner_of(model: Path, path: Path) -> None:
    """Only its owner can read a database, so one that stayed root's would shut the bot out."""
    if sys.platform != "win32" and os.geteuid() == 0 and path.exists():
        owner = model.stat()
        os.chown(path, owner.st_uid, owner.st_gid)
