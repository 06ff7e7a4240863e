"""`applegame doctor`: checks an installation and says what to do. It changes nothing."""

import argparse
import asyncio
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli import tokens
from bot.cli.drag_board import DRAGGING_IS_OFF
from bot.cli.errors import CommandError
from bot.cli.health import address_file, require_healthy
from bot.cli.program import program
from bot.cli.recovery import copies_of, restore_advice, when_made
from bot.cli.settings import Settings, load_settings
from bot.core.permissions import permission_names
from bot.discord.connection import BadTokenError, use_api
from bot.discord.inspection import Inspector, UnreachableError, inspecting
from bot.features import installed
from bot.features.backups import schedule as backup_schedule
from bot.features.backups import set_aside
from bot.features.backups.pace import LEAST_FREE_BYTES
from bot.features.backups.rules import Copies
from bot.features.operations import checkup
from bot.play.places.model import Server
from bot.tunnel.programs import NotInstalledError
from bot.web.probe import ProbeError, probe

_GAMES_REPLAYED = 20_000
_SHORTEST_SECRET = 16
_RESTORE = f"Stop the bot and run `{program()} restore`."


class Findings:
    def __init__(self) -> None:
        self.problems = 0

    def fine(self, text: str) -> None:
        print(f"ok       {text}", flush=True)

    def note(self, text: str) -> None:
        print(f"note     {text}", flush=True)

    def problem(self, text: str) -> None:
        self.problems += 1
        print(f"PROBLEM  {text}", flush=True)

    @contextmanager
    def reporting(self, *errors: type[Exception]) -> Iterator[None]:
        try:
            yield
        except errors as error:
            self.problem(str(error))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--all", action="store_true", help=f"replay every game, not the newest {_GAMES_REPLAYED:,}"
    )


def run(options: argparse.Namespace) -> None:
    findings, settings = Findings(), load_settings()
    _check_settings(findings, settings)
    database, posting = settings.database, []
    with findings.reporting(CommandError), restore_advice(settings, database):
        count = None if options.all else _GAMES_REPLAYED
        posting = _check_database(findings, database, count)
    copies = copies_of(settings, database)
    if database.exists():
        _check_disk(findings, database)
        _check_backups(findings, copies)
    _name_set_aside(findings, copies)
    with findings.reporting(CommandError, UnreachableError):
        asyncio.run(_check_discord(findings, settings, posting))
    with findings.reporting(NotInstalledError, ProbeError):
        _check_page(findings, settings)
    if findings.problems:
        raise CommandError(f"found {_count(findings.problems, 'problem')}")


def _check_settings(findings: Findings, settings: Settings) -> None:
    findings.fine("The settings can be read.")
    for mistake in settings.mistakes():
        findings.problem(mistake)
    if settings.secret and len(settings.secret) < _SHORTEST_SECRET:
        findings.note(
            "APPLEGAME_SECRET is short enough to guess from one board. Use 32 characters."
        )
    if settings.web_url and not settings.web_url.startswith("https:"):
        findings.note("APPLEGAME_WEB_URL is not https, so players' links travel unencrypted.")
    if warning := settings.link_warning:
        findings.note(warning)


def _check_disk(findings: Findings, database: Path) -> None:
    folder = database.resolve().parent
    if not all(os.access(path, os.W_OK) for path in (database, folder)):
        findings.problem(f"This user cannot write to {database} or its folder. Allow that.")
    free = shutil.disk_usage(folder).free
    if free < LEAST_FREE_BYTES:
        findings.problem(f"Only {free / 1e6:.0f} MB is free beside the database. Free some space.")


def _check_backups(findings: Findings, copies: Copies) -> None:
    folder, made = copies.folders[0], copies.backups()
    if not backup_schedule.has_room(copies, folder):
        findings.problem(f"There is no room for a backup in {folder}. Free some space.")
    findings.fine(f"Backups go to {folder}: {backup_schedule.pace_in(copies, folder)}.")
    if not made:
        findings.note("There is no backup yet. The bot makes one soon after the first game.")
    elif made[0].path.parent != folder:
        findings.problem(
            f"The newest backup went to {made[0].path.parent} instead. "
            f"Check that the bot can write to {folder}."
        )
    else:
        findings.fine(f"The newest of {_count(len(made), 'backup')} was made {when_made(made[0])}.")


def _name_set_aside(findings: Findings, copies: Copies) -> None:
    for path in copies.set_aside_databases():
        if deadline := set_aside.deleted_at(path):
            findings.note(f"{path} was set aside and is damaged. It goes on {deadline.date()}.")
        else:
            findings.note(f"{path} was set aside. It stays until you delete it.")


def _check_database(findings: Findings, path: Path, count: int | None) -> list[Server]:
    """Returns the servers that have a scheduled post."""
    if not path.exists():
        findings.note(f"There is no database at {path} yet; `{program()} run` makes it.")
        return []
    installed.install()
    found = asyncio.run(checkup.check_database(path, count))
    findings.fine(f"{path} is intact.")
    if found is None:
        findings.note("It is from an older applegame. Run the bot once, then check again.")
        return []
    if wrong := found.games_with_wrong_scores:
        findings.problem(
            f"{_count(len(wrong), 'score')} not equal to the replay, such as game "
            f"{wrong[0]}'s. Something other than the bot has changed the database. {_RESTORE}"
        )
    else:
        findings.fine(f"{_count(found.games_replayed, 'game')} replayed, each to its stored score.")
    if wrong := found.servers_with_wrong_totals:
        findings.problem(f"Server {wrong[0]}'s totals do not add up from its games. {_RESTORE}")
    else:
        findings.fine("The all-time totals add up from the games.")
    return found.servers_with_posts


async def _check_discord(findings: Findings, settings: Settings, posting: list[Server]) -> None:
    if settings.discord_api:
        use_api(settings.discord_api)
    try:
        async with inspecting(settings.required_token()) as inspector:
            findings.fine(f"Discord accepts the token, as {inspector.user}.")
            _check_groups(findings, settings, inspector)
            if settings.client_secret:
                _check_activity(findings, settings, inspector)
            for server in posting:
                await _check_channel(findings, inspector, server)
    except BadTokenError:
        findings.problem(tokens.refusal(settings.required_token()))


def _check_groups(findings: Findings, settings: Settings, inspector: Inspector) -> None:
    if not settings.most_groups:
        findings.fine("The bot plays only in servers that it has joined.")
    elif inspector.allows_user_installs:
        most, link = _count(settings.most_groups, "chat"), inspector.install_link
        findings.fine(f"Up to {most} without the bot may play. The link to add it is {link}")
    else:
        findings.note(f"Nobody can add the bot to their account. `{program()} init` allows that.")


def _check_activity(findings: Findings, settings: Settings, inspector: Inspector) -> None:
    if not settings.has_lasting_address:
        findings.problem(
            "The Activity is off, as it needs a lasting address. "
            f"Run `{program()} init`, and choose Tailscale or your own."
        )
    elif not inspector.has_activities:
        findings.problem(
            "The Activity is off. Turn on Enable Activities in the portal, and restart."
        )
    else:
        findings.fine("The Activity is enabled. Only a launch tests its secret and URL mapping.")


async def _check_channel(findings: Findings, inspector: Inspector, server: Server) -> None:
    assert server.channel_id
    where = f"channel {server.channel_id} of server {server.id}"
    missing = await inspector.missing_permissions(server.id, server.channel_id)
    if missing is None:
        findings.problem(f"The daily post's {where} is gone. An admin there should run /setup.")
    elif missing:
        findings.problem(f"The bot lacks {permission_names(missing)} in {where}. Allow that there.")
    else:
        findings.fine(f"The daily post can go to {where}.")
    # Three requests a server stay well inside the limit that the running bot shares.
    await asyncio.sleep(0.2)


def _check_page(findings: Findings, settings: Settings) -> None:
    tunnel, address = settings.tunnel, settings.web_url
    if tunnel:
        tunnel.find()
    elif address is None:
        findings.note(DRAGGING_IS_OFF)
        return
    try:
        require_healthy(settings.database)
    except CommandError:
        findings.note("The page was not checked. Start the bot, and then check again.")
        return
    if tunnel:
        try:
            address = address_file(settings.database).read_text(encoding="utf-8")
        except OSError:
            findings.problem(f"The tunnel is not up, and the bot's log says why. {tunnel.remedy}")
            return
    assert address
    asyncio.run(probe(address))
    findings.fine(f"The page and its socket answer at {address}/")


def _count(number: int, noun: str) -> str:
    """The operator's commands are in English only."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
