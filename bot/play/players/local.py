"""Players without a Discord account."""

import hashlib

from bot.core.app import LOCAL_SERVER
from bot.play.players.model import Player

_LONGEST_NAME = 32


def local_player(name: str) -> Player:
    """The name is the identity, whatever its case."""
    shown = " ".join(name.encode(errors="replace").decode().split())
    digest = hashlib.sha256(shown.casefold().encode()).digest()
    return Player(LOCAL_SERVER, int.from_bytes(digest[:6]), shown[:_LONGEST_NAME])
