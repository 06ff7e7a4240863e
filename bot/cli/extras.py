"""A clear message when a command needs an optional extra that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.errors import CommandError


@contextmanager
def needs_extra(name: str) -> Iterator[None]:
    """Wrap the imports that only the extra called `name` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise CommandError(
            f"This command needs {error.name}, which is not installed. "
            f'In a clone of the project, run: pip install ".[{name}]"'
        ) from error
