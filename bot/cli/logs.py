"""The bot's log, with credentials blanked out even when a library's error quotes them."""

import logging
import re
from collections.abc import Iterable

# An interaction's token in a request's path, and a drag board's token.
_TOKENS = re.compile(
    r"(?:(?<=/interactions/)|(?<=/webhooks/))\d+/[^/\s'\"?]+|\b[gr](?:\.[0-9a-f]+){4}\.[\w-]{32}"
)
# Blanking a shorter "secret" would riddle the log, and spell the secret out by its gaps.
_SHORTEST_SECRET = 8


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [each for each in secrets if each and len(each) >= _SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKENS.sub("[hidden]", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line


def start_logging(*secrets: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("discord").setLevel(logging.WARNING)
