"""How a command fails: one line on standard error, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.program import install_command
from bot.core.database.errors import StoreError

# The exit status that shells give a command ended by Ctrl-C.
INTERRUPTED = 130


class CommandError(Exception):
    """A failure that the person at the terminal can mend. The message says how."""


@contextmanager
def file_errors(action: str, path: object) -> Iterator[None]:
    """Turn the system's refusal into "cannot read boards.txt: No such file or directory"."""
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot {action} {path}: {error.strerror or error}") from error


@contextmanager
def store_errors(path: object) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise CommandError(f"{path}: {error}") from error


@contextmanager
def needs_extra(name: str) -> Iterator[None]:
    """Wrap the imports that only the extra called `name` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise CommandError(
            f"This command needs {error.name}, which is not installed. Run: {install_command(name)}"
        ) from error
