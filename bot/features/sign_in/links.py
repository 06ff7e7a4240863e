"""Personal links: signed tokens that name a player, a server and where the page opens.

Making one touches no database, as every reply to a move carries one. `admission` has the rules
for using one.
"""

import base64
import hmac
import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.core.database.session import from_millis, to_millis
from bot.core.refusals import RefusedError
from bot.core.time.clock import Clock
from bot.features.sign_in.refusals import SignInReason
from bot.play.players.model import Player

# If it is not used. It outlasts the daily that it was made for.
LINK_LIFE = timedelta(hours=48)

_TOKEN = re.compile(r"(s([a-z])((?:\.[0-9a-f]{1,16}){4})\.[0-9a-f]{8})\.([\w-]{32})", re.ASCII)


class TargetType(StrEnum):
    """Links carry these letters, so they never change."""

    GAME = "g"
    # A race is named before its games exist, so that a player can wait in its lobby.
    RACE = "r"
    HOME = "h"
    # Today's sprint, which has no game until its player presses Start.
    SPRINT = "s"
    TRAINING = "t"
    CHALLENGE = "c"
    EVENT = "e"


class Target(NamedTuple):
    kind: TargetType
    id: int = 0


@dataclass(frozen=True, slots=True)
class Ticket:
    """What a genuine link says."""

    server_id: int
    user_id: int
    target: Target
    expires_at: datetime
    signature: str

    @property
    def issued_at(self) -> datetime:
        return self.expires_at - LINK_LIFE


class Links:
    """A tunnel's `address` is None while it is down, and unless `is_lasting` it returns as another.

    A token is good at any address.
    """

    def __init__(
        self, address: str | None, key: str, clock: Clock, *, is_lasting: bool = True
    ) -> None:
        self.address = address
        self.is_lasting = is_lasting
        self._key = key.encode()
        self._clock = clock

    def token(self, player: Player, target: Target) -> str:
        expiry = to_millis(self._clock() + LINK_LIFE)
        numbers = f"{target.id:x}.{player.server_id:x}.{player.user_id:x}.{expiry:x}"
        # Each is good once, so two that are made together must differ.
        claim = f"s{target.kind}.{numbers}.{secrets.token_hex(4)}"
        return f"{claim}.{self._signature(claim)}"

    def url(self, player: Player, target: Target) -> str | None:
        """A browser sends a fragment to nobody, so it is in no log, referrer or preview."""
        if self.address is None:
            return None
        return f"{self.address}/#{self.token(player, target)}"

    def open_url(self, server_id: int, path: str = "today/daily") -> str | None:
        """For a public message. It holds no secret, and takes a signed-in browser to a screen.

        None unless the address lasts, because a browser is signed in at one address only.
        """
        if self.address is None or not self.is_lasting:
            return None
        return f"{self.address}/#/in/{server_id}/{path}"

    def read(self, token: str) -> Ticket:
        """Refuses a link that is not genuine. It may have expired, or been used."""
        match = _TOKEN.fullmatch(token)
        if match is None:
            raise RefusedError(SignInReason.BAD_LINK)
        claim, kind, numbers, signature = match.groups()
        if not hmac.compare_digest(signature, self._signature(claim)):
            raise RefusedError(SignInReason.BAD_LINK)
        target_id, server_id, user_id, expiry = (int(each, 16) for each in numbers[1:].split("."))
        target = Target(TargetType(kind), target_id)
        return Ticket(server_id, user_id, target, from_millis(expiry), signature)

    def _signature(self, claim: str) -> str:
        digest = hmac.digest(self._key, claim.encode(), "sha256")
        return base64.urlsafe_b64encode(digest[:24]).decode()


class Dragging(Enum):
    """Whether players can reach the page."""

    OFF = auto()
    DOWN = auto()  # until a tunnel is back
    TEMPORARY = auto()  # at an address that changes with each start
    ON = auto()

    @classmethod
    def of(cls, links: Links | None) -> "Dragging":
        if links is None:
            return cls.OFF
        if links.address is None:
            return cls.DOWN
        return cls.ON if links.is_lasting else cls.TEMPORARY
