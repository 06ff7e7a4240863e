"""Settings, from the environment or else from `.env` in the working directory."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from dotenv import dotenv_values

from bot.cli.errors import CommandError, file_errors

BOT_DATABASE = "applegame.db"
LOCAL_DATABASE = "local.db"


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    secret: str | None = field(repr=False)
    chosen_database: Path | None
    discord_api: str | None

    def database(self, default_name: str) -> Path:
        return self.chosen_database or platformdirs.user_data_path("applegame") / default_name

    def required_token(self) -> str:
        if self.token is None:
            raise CommandError(
                "DISCORD_TOKEN is not set. Copy the token from your application's Bot page at "
                "https://discord.com/developers/applications into .env as DISCORD_TOKEN=..."
            )
        token = self.token.removeprefix("Bot ")
        if not (token.isascii() and token.isprintable()):
            raise CommandError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
        return token


def load_settings() -> Settings:
    given = _dotenv(Path(".env")) | dict(os.environ)
    values = {name: value.strip() for name, value in given.items() if value and value.strip()}
    database = values.get("APPLEGAME_DB")
    return Settings(
        token=values.get("DISCORD_TOKEN"),
        secret=values.get("APPLEGAME_SECRET"),
        chosen_database=Path(database).expanduser() if database else None,
        discord_api=_web_address(values, "APPLEGAME_DISCORD_API"),
    )


def _dotenv(path: Path) -> dict[str, str | None]:
    if not path.is_file():
        return {}
    with file_errors("read", path):
        data = path.read_bytes()
    # PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    text = io.StringIO(data.decode(encoding, errors="replace"), newline=None)
    return dotenv_values(stream=text, interpolate=False)


def _web_address(values: dict[str, str], name: str) -> str | None:
    address = values.get(name)
    if address is None:
        return None
    try:
        parts = urlsplit(address)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or parts.query or parts.fragment:
        raise CommandError(f"{name} must be an address that starts with http:// or https://")
    return address.rstrip("/")
