"""`applegame init`: asks for what a bot needs, checks it, and writes `.env`."""

import argparse
import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from getpass import getpass

from bot.cli import env_file, tokens
from bot.cli.errors import INTERRUPTED, CommandError
from bot.cli.program import program
from bot.cli.settings import NO_TUNNEL, Settings, given_values, load_settings, settings_from
from bot.discord.connection import BadTokenError, use_api
from bot.discord.inspection import UnreachableError, inspecting
from bot.features.groups.rules import MOST_GROUPS
from bot.tunnel.programs import TUNNELS, NotInstalledError

Changes = dict[str, str | None]

_TOKEN, _TUNNEL, _WEB_URL = "DISCORD_TOKEN", "APPLEGAME_TUNNEL", "APPLEGAME_WEB_URL"
_GROUPS = "APPLEGAME_GROUPS"
_OWN = "own"
_WAYS = {
    "cloudflared": "Cloudflare quick tunnel: no account, but a new address at each start",
    "tailscale": "Tailscale Funnel: a free account, and an address that lasts",
    _OWN: "An address of my own, behind my own proxy",
    NO_TUNNEL: "Not at all: players type their moves",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It asks for what no flag gives. Other settings in .env are kept."
    parser.add_argument(
        "--token-stdin", action="store_true", help="read the bot's token from standard input"
    )
    way = parser.add_mutually_exclusive_group()
    way.add_argument(
        "--tunnel", choices=[*TUNNELS, NO_TUNNEL], help="the program that gives the page an address"
    )
    way.add_argument("--web-url", metavar="ADDRESS", help="an address of your own for the page")
    parser.add_argument(
        "--groups",
        metavar="MOST",
        help="let people add the bot to their accounts, for so many other chats; 0 for none",
    )


def run(options: argparse.Namespace) -> None:
    way = None
    if options.web_url:
        way = _own_address(options.web_url)
    elif options.tunnel:
        way = _tunnel(options.tunnel)
    # At a terminal, reading a plain line would wait with no prompt, and show the token.
    pasted = None
    if options.token_stdin:
        pasted = _ask_token() if can_ask() else sys.stdin.readline()
    set_up(pasted, way, options.groups)
    print(f"Then start the bot with `{program()} run`, and type /daily in your server.")


def can_ask() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def set_up(
    pasted: str | None = None, way: Changes | None = None, groups: str | None = None
) -> None:
    """Nothing is written until every answer has been checked."""
    env_file.require_file()
    given = given_values()
    # Those that are about to be replaced may be wrong, which must not stop this.
    given |= {} if groups is None else {_GROUPS: groups}
    others = settings_from({k: v for k, v in given.items() if k not in (_TUNNEL, _WEB_URL)})
    if others.discord_api:
        use_api(others.discord_api)
    if pasted is None:
        token, invite = _find_token(others.token)
    else:
        token, invite = asyncio.run(_check_token(pasted))
    if way is None:
        way = _ask_way(given.get(_WEB_URL) or given.get(_TUNNEL)) if can_ask() else {}
    if groups is None and can_ask():
        groups = _ask_groups(given.get(_GROUPS))
    changes = {_TOKEN: token, **way} | ({} if groups is None else {_GROUPS: groups})
    env_file.update(changes)
    print(f"\nSaved in {env_file.PATH.resolve()}, which holds the token, so share it with nobody.")
    for name, value in changes.items():
        if name in os.environ and os.environ[name].strip() != (value or ""):
            print(f"{name} is also set in your environment, which wins over .env. Unset it there.")
    if step := _next_step(load_settings()):
        print(step)
    print(f"\nOpen this link to add the bot to your server:\n{invite}\n", flush=True)
    if groups and int(groups):
        print(asyncio.run(_allow_installs(token)), end="\n\n", flush=True)


def _find_token(known: str | None) -> tuple[str, str]:
    if not known:
        if not can_ask():
            raise CommandError(
                f"{_TOKEN} is not set. Run this at a terminal, or pass --token-stdin."
            )
        print(f"At {tokens.PORTAL} press New Application, and then Reset Token on its Bot page.")
    while True:
        try:
            return asyncio.run(_check_token(known or _ask_token()))
        except tokens.TokenError as error:
            if not can_ask():
                raise
            print(error)
            known = None


def _ask_token() -> str:
    return _ask("Paste the token, which will not show, and press Enter: ", getpass)


def _ask(question: str, read: Callable[[str], str] = input) -> str:
    try:
        return read(question).strip()
    except (EOFError, KeyboardInterrupt) as leaving:
        print(f"\nNothing was saved. Run `{program()} init` to start again.")
        sys.exit(1 if isinstance(leaving, EOFError) else INTERRUPTED)


async def _check_token(pasted: str) -> tuple[str, str]:
    """Returns the token and the bot's invite link."""
    token = tokens.clean(pasted)
    try:
        async with inspecting(token) as inspector:
            print(f"Discord accepts the token, as {inspector.user}.")
            return token, inspector.invite_link
    except BadTokenError:
        raise tokens.TokenError(tokens.refusal(token)) from None
    except UnreachableError as error:
        raise CommandError(str(error)) from None


def _ask_groups(current: str | None) -> str:
    """The setting's new value. As with the page, a stray Enter opens nothing."""
    most = int(current or 0) or MOST_GROUPS
    print(
        "\nMay people add the bot to their own accounts? They can then play in group DMs and in\n"
        f"servers that you have never seen, {most} at most, and this computer stores their games."
    )
    answers = dict.fromkeys(("y", "yes"), str(most)) | dict.fromkeys(("n", "no"), "0")
    keep = ""
    if current:
        answers[""], keep = current, f", or Enter to keep {'yes' if int(current) else 'no'}"
    while (answer := _ask(f"Type yes or no{keep}: ").lower()) not in answers:
        pass
    return answers[answer]


async def _allow_installs(token: str) -> str:
    """What the owner should do next. The settings are saved by now, so nothing here is fatal."""
    with suppress(BadTokenError, UnreachableError):
        async with inspecting(token) as inspector:
            if inspector.allows_user_installs or await inspector.allow_user_installs():
                return f"Or add it to your account, to play in any chat:\n{inspector.install_link}"
    return (
        "Discord did not allow installs on accounts. "
        f"At {tokens.PORTAL} tick User Install, on your application's Installation page."
    )


def _ask_way(current: str | None) -> Changes:
    print("\nPlayers drag apples on a web page that the bot serves. How will they reach it?")
    ways = {str(number): way for number, way in enumerate(_WAYS, 1)}
    for number, way in ways.items():
        print(f"  {number}  {_WAYS[way]}")
    print("A tunnel opens that page to the internet, and nothing else on this computer.")
    keep = f", or Enter to keep {current}" if current else ""
    question = f"Type a number from 1 to {len(ways)}{keep}: "
    # With no default, nothing is opened by a stray Enter.
    while (way := ways.get(answer := _ask(question).lower(), answer)) not in _WAYS:
        if current and not answer:
            return {}
    if way != _OWN:
        return _tunnel(way)
    while True:
        try:
            return _own_address(_ask("The address, such as https://example.com/apples: "))
        except CommandError as error:
            print(error)


def _tunnel(name: str) -> Changes:
    # An address of one's own would win over the tunnel.
    return {_TUNNEL: name, _WEB_URL: None}


def _own_address(typed: str) -> Changes:
    return {_TUNNEL: None, _WEB_URL: settings_from({_WEB_URL: typed.strip()}).web_url}


def _next_step(settings: Settings) -> str | None:
    if warning := settings.link_warning:
        return warning
    if settings.web_url:
        host, port = settings.web_bind
        return f"Have your proxy pass {settings.web_url}/ to {host}:{port}. See docs/running.md."
    if settings.tunnel is None:
        return "Dragging is off, so players will type their moves."
    try:
        settings.tunnel.find()
    except NotInstalledError as error:
        return str(error)
    return None
