"""A browser's key, and what it is signed in to."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from bot.core.refusals import RefusedError
from bot.features.sign_in.refusals import SignInReason
from bot.play.places.model import PlaceType
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

# From the browser's last visit.
SIGN_IN_LIFE = timedelta(days=30)
# From the player's last use of the bot, in a place where Discord will not say who is a member.
UNCHECKED_LIFE = timedelta(days=7)
# For this long after it runs out, a sign-in begins no game, but lets one in play go on.
OVERTIME = timedelta(hours=3)

BROWSER_KEY = re.compile(r"[0-9a-f]{32}")
_TOKEN = re.compile(rf"({BROWSER_KEY.pattern})\.([0-9]{{1,19}})")
_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Token:
    """What every request carries: a browser's key, and the place that it asks about."""

    browser: str = field(repr=False)
    server_id: int

    @classmethod
    def read(cls, text: str) -> "Token":
        match = _TOKEN.fullmatch(text)
        if match is None or int(match[2]) > _LARGEST_ID:
            raise RefusedError(SignInReason.NOT_SIGNED_IN)
        return cls(match[1], int(match[2]))

    @property
    def text(self) -> str:
        return f"{self.browser}.{self.server_id}"


@dataclass(frozen=True, slots=True)
class SignIn:
    """One browser in one place."""

    token: Token
    player: Player
    place_type: PlaceType
    vouched_at: datetime
    visited_at: datetime
    # Only where the bot is not a member: when it last knew that the player was.
    unchecked_since: datetime | None

    @property
    def has_contests(self) -> bool:
        """A link from a direct message opens only the player's own games."""
        return self.place_type.has_contests

    def require_contests(self) -> None:
        if not self.has_contests:
            raise RefusedError(PlayReason.NEEDS_SERVER)

    def lapse(self, now: datetime) -> SignInReason | None:
        """Why it has run out, if it has."""
        if now >= self.visited_at + SIGN_IN_LIFE:
            return SignInReason.NOT_SIGNED_IN
        if self.unchecked_since and now >= self.unchecked_since + UNCHECKED_LIFE:
            return SignInReason.AWAY_FROM_CHAT
        return None

    def require_current(self, now: datetime) -> None:
        if reason := self.lapse(now):
            raise RefusedError(reason)
