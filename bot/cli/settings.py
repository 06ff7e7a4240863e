"""Settings, from the environment or else from `.env` in the working directory."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from bot.cli import env_file, tokens
from bot.cli.errors import CommandError
from bot.cli.program import program
from bot.features.groups.rules import MOST_GROUPS
from bot.features.privacy.model import Operator
from bot.tunnel.programs import TUNNELS, Tunnel

NO_TUNNEL = "none"
WEB_PORT = 8710
PORTS = range(1, 2**16)
# Discord takes a link of 512 characters, and a token needs about 100.
_LONGEST_WEB_URL = 400
# What a setting must be, as a pattern and in words.
_FORMS = {
    "APPLEGAME_KEEP_AWAKE": ("[01]", "1, or 0 to let the computer sleep"),
    "APPLEGAME_GROUPS": (
        "[0-9]{1,9}",
        f"the most chats without the bot that may play, such as {MOST_GROUPS}, or 0 for none",
    ),
    "APPLEGAME_PRIVACY_URL": (
        rf"https?://[^\s<>]{{1,{_LONGEST_WEB_URL}}}",
        "an address with no spaces, such as https://example.com/privacy",
    ),
}


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    secret: str | None = field(repr=False)
    client_secret: str | None = field(repr=False)
    database: Path
    # For `play` and `demo`.
    local_database: Path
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


def settings_from(given: dict[str, str]) -> Settings:
    for name, (pattern, in_words) in _FORMS.items():
        if name in given and not re.fullmatch(pattern, given[name]):
            raise CommandError(f"{name} must be {in_words}")
    # Each is taken out as it is read, which leaves those that are misspelt.
    values = dict(given)
    web_url, bind = _web_url(values), values.pop("APPLEGAME_WEB_BIND", None)
    tunnel_name = values.pop("APPLEGAME_TUNNEL", NO_TUNNEL).lower()
    tunnel = None if web_url else _tunnel(tunnel_name)
    # The bot tells a tunnel which port to use, so any free one will do.
    default_port = 0 if tunnel else WEB_PORT
    database = _path(values, "APPLEGAME_DB")
    # Not asked for needlessly, as a service's user may have no home folder.
    folder = database.parent if database else platformdirs.user_data_path("applegame")
    return Settings(
        token=values.pop("DISCORD_TOKEN", None),
        secret=values.pop("APPLEGAME_SECRET", None),
        client_secret=values.pop("DISCORD_CLIENT_SECRET", None),
        database=database or folder / "applegame.db",
        local_database=database or folder / "local.db",
        backups_folder=_path(values, "APPLEGAME_BACKUPS"),
        discord_api=_web_address(values, "APPLEGAME_DISCORD_API"),
        web_url=web_url,
        web_bind=_web_bind(bind) if bind else ("127.0.0.1", default_port),
        tunnel=tunnel,
        keeps_awake=values.pop("APPLEGAME_KEEP_AWAKE", "1") == "1",
        most_groups=int(values.pop("APPLEGAME_GROUPS", MOST_GROUPS)),
        operator=Operator(
            values.pop("APPLEGAME_PRIVACY_URL", None), values.pop("APPLEGAME_CONTACT", None)
        ),
        unknown_names=sorted(name for name in values if name.startswith("APPLEGAME_")),
    )


def _path(values: dict[str, str], name: str) -> Path | None:
    if name not in values:
        return None
    path = Path(values.pop(name))
    try:
        return path.expanduser()
    except RuntimeError:
        raise CommandError(f"{name}: {path.parts[0]} is nobody's home folder") from None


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


def _web_bind(text: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:(?:\[(.+)\]|([^:]*)):)?([0-9]{1,5})", text)
    if match is None or int(match[3]) not in PORTS:
        raise CommandError(
            f"APPLEGAME_WEB_BIND must be a port, or a host and port such as 127.0.0.1:{WEB_PORT}"
        )
    return match[1] or match[2] or "127.0.0.1", int(match[3])


def _web_address(values: dict[str, str], name: str) -> str | None:
    address = values.pop(name, None)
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
