"""The bot's own backups, and what commands tell the owner about them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from babel.dates import format_timedelta

from bot.cli import tokens
from bot.cli.errors import CommandError
from bot.cli.program import program
from bot.cli.settings import BOT_DATABASE, load_settings
from bot.core.database.errors import Fault, StoreError
from bot.core.time import clock
from bot.features.backups import rules as backup_rules
from bot.features.backups.rules import Copies, Copy


def copies_of(database: Path) -> Copies:
    """Bots may share `APPLEGAME_BACKUPS`, so each has a folder of its own in it."""
    settings = load_settings()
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
def guarding(database: Path) -> Iterator[None]:
    """Around any use of the database, so that its loss or damage names the way back."""
    _require_not_lost(database)
    try:
        yield
    except StoreError as error:
        raise CommandError(f"{database}: {explain(error, database)}") from error


def _require_not_lost(database: Path) -> None:
    """Starting afresh would hide the loss, and the new database would soon have games too."""
    own = copies_of(database)
    if backup_rules.is_lost(own):
        raise CommandError(loss(own))


def loss(own: Copies) -> str:
    places = own.folders_in_use()
    places |= {each.path for each in own.upgrade_copies()}
    return (
        f"{own.database} is {'empty' if own.database.exists() else 'missing'}. "
        f"{_how_to_restore(own)} To begin anew with no games instead, "
        f"first move {' and '.join(sorted(map(str, places)))} elsewhere."
    )


def explain(error: StoreError, database: Path) -> str:
    if error.fault is Fault.DAMAGED:
        return f"{error}. {_how_to_restore(copies_of(database))}"
    return str(error)


def _how_to_restore(own: Copies) -> str:
    if not (restorable := own.restorable()):
        return f"The bot has made none. If you have one, run `{program()} restore FILE`."
    is_the_bots = own.database == load_settings().database(BOT_DATABASE).resolve()
    setting = "" if is_the_bots else f" with APPLEGAME_DB set to {own.database}"
    return (
        f"Run `{program()} restore`{setting} to bring back the newest backup, "
        f"made {when_made(restorable[0])}."
    )
