"""Reading and changing `.env`, in the working directory."""

import io
import json
from collections.abc import Mapping
from pathlib import Path

from boltons.fileutils import atomic_save
from dotenv.parser import Binding, parse_stream

from bot.cli.errors import CommandError, file_errors

PATH = Path(".env")
# Notepad and TextEdit add an ending, which the file manager then hides.
_WRONG_NAMES = (".env.txt", "env.txt", "env")


def read() -> dict[str, str]:
    return {each.key: each.value or "" for each in _bindings("replace") if each.key}


def mistake() -> str | None:
    """What keeps a setting from being read, and what to do about it. None if all is well."""
    for each in _bindings("replace"):
        if each.error:
            text = each.original.string
            # A binding begins with the blank lines above it.
            line = each.original.line + text.removesuffix(text.lstrip()).count("\n")
            return f"Line {line} of .env cannot be read. Write it as NAME=value, with no quotes."
    misnamed = [name for name in _WRONG_NAMES if Path(name).is_file()]
    if misnamed and not PATH.is_file():
        return f"Rename {misnamed[0]} to .env, which is the only file that settings are read from."
    return None


def require_file() -> None:
    """Some people give a virtual environment that name."""
    if PATH.is_dir():
        raise CommandError(f"{PATH.resolve()} is a folder, but settings need that name. Rename it.")


def update(changes: Mapping[str, str | None]) -> None:
    """Every other line is kept. A setting that is changed to None becomes a comment.

    Values get no quotes, which `docker run --env-file` would keep. Only the owner can read them.
    """
    kept, unwritten = "", dict(changes)
    for each in _bindings("surrogateescape"):
        text = each.original.string
        if each.key and each.key in changes:
            gap = text.removesuffix(text.lstrip())
            if changes[each.key] is None:
                text = gap + "".join(f"# {line}\n" for line in text.strip().splitlines())
            else:
                text = f"{gap}{each.key}={changes[each.key]}\n"
            unwritten.pop(each.key, None)
        kept += text
    added = [f"{name}={value}" for name, value in unwritten.items() if value is not None]
    lines = [kept.removesuffix("\n"), *added] if kept else added
    with (
        file_errors("write", PATH),
        atomic_save(str(PATH.resolve()), file_perms=0o600, overwrite_part=True) as file,
    ):
        file.write("".join(f"{line}\n" for line in lines).encode(errors="surrogateescape"))


def _bindings(bad_bytes: str) -> list[Binding]:
    if not PATH.is_file():
        return []
    with file_errors("read", PATH):
        data = PATH.read_bytes()
    # PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark.
    text = data.decode(json.detect_encoding(data), errors=bad_bytes)
    return list(parse_stream(io.StringIO(text, newline=None)))
