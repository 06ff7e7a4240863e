"""`applegame backup`: a copy of the database, while the bot plays on."""

import argparse
from pathlib import Path

from bot.cli.errors import CommandError, file_errors
from bot.cli.recovery import restore_advice
from bot.cli.settings import load_settings
from bot.features.backups import rules as backup_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a new file, or an older backup")


def run(options: argparse.Namespace) -> None:
    settings = load_settings()
    database, target = settings.database, options.file
    with restore_advice(settings, database):
        require_database(database, str(database))
        _require_fit(target, database)
        backup_rules.back_up(database, target)
    print(f"Backed up {database} to {target}")


def _require_fit(target: Path, database: Path) -> None:
    if target == Path("-"):
        raise CommandError("a backup needs a file, not standard output")
    if target.exists():
        with file_errors("replace", target):
            if target.samefile(database) or Path(f"{target}-wal").exists():
                raise CommandError(f"{target} is a database in use; choose another file")
            if target.stat().st_size and not backup_rules.is_database(target):
                raise CommandError(f"{target} exists and is not a backup; choose another file")
    elif target.resolve() in (Path(f"{database.resolve()}{end}") for end in ("-wal", "-shm")):
        raise CommandError(f"SQLite keeps the name {target} for itself; choose another file")


def require_database(path: Path, name: str) -> None:
    with file_errors("read", path):
        # A young database's header may still be in its write-ahead log.
        # The copy is checked in full either way.
        if not (backup_rules.is_database(path) or Path(f"{path.resolve()}-wal").exists()):
            raise CommandError(f"{name} is not an applegame database, or is damaged")
