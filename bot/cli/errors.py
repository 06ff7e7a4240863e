"""How a command fails: one line on standard error, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class CommandError(Exception):
    """A failure that the person at the terminal can mend. The message says how."""


@contextmanager
def file_errors(action: str, path: object) -> Iterator[None]:
    """Turn the system's refusal into "cannot read boards.txt: No such file or directory"."""
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot {action} {path}: {error.strerror or error}") from error
