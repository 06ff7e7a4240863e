"""Settings, from the environment or else from `.env` in the working directory."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from bot.cli import env_file, tokens
from bot.cli.errors import CommandError
from bot.cli.paths import expand_home
from bot.cli.program import program
from bot.features.groups.rules import MOST_GROUPS
from bot.features.privacy.model import Operator
from bot.tunnel.programs import TUNNELS, Tunnel

BOT_DATABASE = "applegame.db"
LOCAL_DATABASE = "local.db"
NO_TUNNEL = "none"
_NAMES = {
    f"APPLEGAME_{name}"
    for name in (
        "DB",
        "BACKUPS",
        "SECRET",
        "DISCORD_API",
        "WEB_URL",
        "WEB_BIND",
        "TUNNEL",
        "KEEP_AWAKE",
        "GROUPS",
        "PRIVACY_URL",
        "CONTACT",
    )
}
WEB_PORT = 8710
PORTS = range(1, 2**16)
# Discord takes a link of 512 characters, and a token needs about 100.
_LONGEST_WEB_URL = 400


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    secret: str | None = field(repr=False)
    client_secret: str | None = field(repr=False)
    chosen_database: Path | None
    backups_folder: Path | None
    discord_api: str | None
    web_url: str | None
    web_bind: tuple[str, int]
    # None if there is a `web_url`, which wins.
    tunnel: type[Tunnel] | None
    keeps_awake: bool
    most_groups: int
    operator: Operator
    unknown_names: list[str]

    @property
    def has_lasting_address(self) -> bool:
        """Whether the page has an address that stays the same from one start to the next."""
        return self.tunnel.is_lasting if self.tunnel else self.web_url is not None

    @property
    def link_warning(self) -> str | None:
        host = urlsplit(self.web_url).hostname if self.web_url else None
        if host is None or "." in host:
            return None
        return (
            f"APPLEGAME_WEB_URL's host {host} has no dot, so Discord may refuse links to it, and "
            "boards would then come with no link. Use a full name or an IPv4 address."
        )

    def mistakes(self) -> list[str]:
        """Those that do not stop the bot, but leave a setting unused."""
        # Without a token, `required_token` reports what is wrong with the file.
        in_file = self.token and env_file.PATH.is_file() and env_file.mistake()
        return ([in_file] if in_file else []) + [
            f"{name} is not a setting, so it does nothing. Check its spelling."
            for name in self.unknown_names
        ]

    def database(self, default_name: str) -> Path:
        return self.chosen_database or platformdirs.user_data_path("applegame") / default_name

    def required_token(self) -> str:
        if self.token is None:
            remedy = env_file.mistake() or f"Run `{program()} init`, which asks for it."
            raise CommandError(f"DISCORD_TOKEN is not set. {remedy}")
        return tokens.clean(self.token)


def load_settings() -> Settings:
    return settings_from(given_values())


def given_values() -> dict[str, str]:
    given = env_file.read() | dict(os.environ)
    return {name: value.strip() for name, value in given.items() if value.strip()}


def settings_from(values: dict[str, str]) -> Settings:
    web_url, bind = _web_url(values), values.get("APPLEGAME_WEB_BIND")
    tunnel = None if web_url else _tunnel(values.get("APPLEGAME_TUNNEL", NO_TUNNEL).lower())
    # The bot tells a tunnel which port to use, so any free one will do.
    default_port = 0 if tunnel else WEB_PORT
    return Settings(
        token=values.get("DISCORD_TOKEN"),
        secret=values.get("APPLEGAME_SECRET"),
        client_secret=values.get("DISCORD_CLIENT_SECRET"),
        chosen_database=_path(values, "APPLEGAME_DB"),
        backups_folder=_path(values, "APPLEGAME_BACKUPS"),
        discord_api=_web_address(values, "APPLEGAME_DISCORD_API"),
        web_url=web_url,
        web_bind=_web_bind(bind) if bind else ("127.0.0.1", default_port),
        tunnel=tunnel,
        keeps_awake=_keeps_awake(values.get("APPLEGAME_KEEP_AWAKE", "1")),
        most_groups=_most_groups(values.get("APPLEGAME_GROUPS", str(MOST_GROUPS))),
        operator=Operator(_privacy_url(values), values.get("APPLEGAME_CONTACT")),
        unknown_names=sorted(n for n in values.keys() - _NAMES if n.startswith("APPLEGAME_")),
    )


def _path(values: dict[str, str], name: str) -> Path | None:
    try:
        return expand_home(values[name]) if name in values else None
    except ValueError as error:
        raise CommandError(f"{name}: {error}") from None


def _keeps_awake(text: str) -> bool:
    if text not in ("0", "1"):
        raise CommandError("APPLEGAME_KEEP_AWAKE must be 1, or 0 to let the computer sleep")
    return text == "1"


def _most_groups(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise CommandError(
            "APPLEGAME_GROUPS must be the most chats without the bot that may play, "
            f"such as {MOST_GROUPS}, or 0 for none"
        )
    return int(text)


def _tunnel(name: str) -> type[Tunnel] | None:
    if name not in (*TUNNELS, NO_TUNNEL):
        raise CommandError(f"APPLEGAME_TUNNEL must be {', '.join(TUNNELS)} or {NO_TUNNEL}")
    return TUNNELS.get(name)


def _web_url(values: dict[str, str]) -> str | None:
    address = _web_address(values, "APPLEGAME_WEB_URL")
    if address and not re.fullmatch(rf"[\w.~:/\[\]-]{{,{_LONGEST_WEB_URL}}}", address, re.ASCII):
        raise CommandError(
            f"APPLEGAME_WEB_URL must be at most {_LONGEST_WEB_URL} letters, digits "
            "and . - _ ~ : /, such as https://example.com/apples"
        )
    return address


def _privacy_url(values: dict[str, str]) -> str | None:
    address = values.get("APPLEGAME_PRIVACY_URL")
    if address and not re.fullmatch(rf"https?://[^\s<>]{{1,{_LONGEST_WEB_URL}}}", address):
        raise CommandError(
            "APPLEGAME_PRIVACY_URL must be an address with no spaces, "
            "such as https://example.com/privacy"
        )
    return address


def _web_bind(text: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:(?:\[(.+)\]|([^:]*)):)?([0-9]{1,5})", text)
    if match is None or int(match[3]) not in PORTS:
        raise CommandError(
            f"APPLEGAME_WEB_BIND must be a port, or a host and port such as 127.0.0.1:{WEB_PORT}"
        )
    return match[1] or match[2] or "127.0.0.1", int(match[3])


def _web_address(values: dict[str, str], name: str) -> str | None:
    address = values.get(name)
    if address is None:
        return None
    try:
        parts = urlsplit(address)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise CommandError(f"{name} must be an address that starts with http:// or https://")
    if parts.query or parts.fragment:
        raise CommandError(f"{name} must end before any ? or #")
    return address.rstrip("/")
