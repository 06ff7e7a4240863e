"""The bot's log, with credentials blanked out even when a library's error quotes them."""

import logging
import re
from collections.abc import Iterable

from cachetools import LRUCache

# An interaction's token in a request's path, a personal link's, and a signed-in browser's.
_TOKENS = re.compile(
    r"(?:(?<=/interactions/)|(?<=/webhooks/))\d+/[^/\s'\"?]+"
    r"|\bs?[a-z](?:\.[0-9a-f]+){4,5}\.[\w-]{32}"
    r"|\b[0-9a-f]{32}\.\d+"
)
# Blanking a shorter "secret" would riddle the log, and spell the secret out by its gaps.
_SHORTEST_SECRET = 8
_REPEAT_AFTER_SECONDS = 300
_MOST_REMEMBERED = 10_000


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [each for each in secrets if each and len(each) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKENS.sub("[hidden]", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


class RepeatFilter(logging.Filter):
    """Loops meet a lasting fault many times a second. Each complaint shows now and then."""

    def __init__(self) -> None:
        super().__init__()
        self._shown_at = LRUCache[str, float](_MOST_REMEMBERED)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        complaint = f"{record.getMessage()} {record.exc_info and record.exc_info[1]!r}"
        shown_at = self._shown_at.get(complaint)
        if shown_at is not None and abs(record.created - shown_at) < _REPEAT_AFTER_SECONDS:
            return False
        self._shown_at[complaint] = record.created
        return True


def start_logging(*secrets: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    handler.addFilter(RepeatFilter())
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)
