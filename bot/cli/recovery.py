"""Finding the bot's backups, and telling the owner when one is needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from babel.dates import format_timedelta

from bot.cli import tokens
from bot.cli.errors import CommandError, store_errors
from bot.cli.program import program
from bot.cli.settings import Settings
from bot.core.database.errors import DamagedError, StoreError
from bot.core.time import clock
from bot.features.backups import rules as backup_rules
from bot.features.backups.rules import Copies, Copy


def copies_of(settings: Settings, database: Path) -> Copies:
    """Bots may share `APPLEGAME_BACKUPS`, so each has a folder of its own in it."""
    folder = settings.backups_folder
    if folder and settings.token:
        return Copies(database, folder / tokens.bot_name(settings.required_token()))
    # After the loss of a disk the token may be gone too.
    found = [Copies(database, each) for each in folder.glob("bot-*")] if folder else []
    in_use = [each for each in found if each.folders[0] in each.folders_in_use()]
    if len(in_use) > 1:
        raise CommandError(
            f"{folder} holds several bots' backups. Set DISCORD_TOKEN to this one's."
        )
    return in_use[0] if in_use else Copies(database)


def when_made(copy: Copy) -> str:
    moment = f"{copy.made_at:%Y-%m-%d %H:%M} UTC"
    age = clock.system_clock() - copy.made_at
    if age < timedelta():
        return f"at {moment}"
    return f"{format_timedelta(age, threshold=2, locale='en')} ago, at {moment}"


@contextmanager
def restore_advice(settings: Settings, database: Path) -> Iterator[Copies]:
    """Around any use of the database, so that its loss or damage names the way back."""
    copies = copies_of(settings, database)
    # Beginning anew would hide the loss, and the new database would soon have games too.
    if backup_rules.is_lost(copies):
        places = copies.folders_in_use() | {each.path for each in copies.upgrade_copies()}
        raise CommandError(
            f"{database} is {'empty' if database.exists() else 'missing'}. "
            f"{_how_to_restore(settings, copies)} To begin anew with no games instead, "
            f"first move {' and '.join(sorted(map(str, places)))} elsewhere."
        )
    with store_errors(database):
        try:
            yield copies
        except DamagedError as error:
            raise StoreError(f"{error}. {_how_to_restore(settings, copies)}") from error


def _how_to_restore(settings: Settings, copies: Copies) -> str:
    if not (restorable := copies.restorable()):
        return f"The bot has made none. If you have one, run `{program()} restore FILE`."
    is_the_bots = copies.database == settings.database.resolve()
    setting = "" if is_the_bots else f" with APPLEGAME_DB set to {copies.database}"
    return (
        f"Run `{program()} restore`{setting} to bring back the newest backup, "
        f"made {when_made(restorable[0])}."
    )
