"""Who is playing, and where the page is to go."""

import hashlib
from datetime import datetime
from typing import Literal, NotRequired, TypeAlias, TypedDict

from bot.core.text import names
from bot.features.sign_in.links import Scope, Target, TargetType
from bot.features.sign_in.rules import SignIn
from bot.web.text import replies as page_text
from bot.web.views import millis


class GameTargetJson(TypedDict):
    game: int


class RaceTargetJson(TypedDict):
    race: int


class StartTargetJson(TypedDict):
    """The Start screen of today's game of this kind."""

    today: str


TargetJson: TypeAlias = GameTargetJson | RaceTargetJson | StartTargetJson


class WordingJson(TypedDict):
    language: str
    messages: dict[str, str | dict[str, str]]


class PlayerJson(TypedDict):
    name: str
    key: str


class SignInJson(TypedDict):
    token: str
    now: int
    player: PlayerJson
    scope: Literal["server", "practice"]
    # What the link was made for.
    open: TargetJson | None
    canSignOut: bool
    notice: str | None
    # Only if the player reads another language than the page came in.
    wording: NotRequired[WordingJson]


def signed_in(sign_in: SignIn, token: str, now: datetime, *, by_link: bool) -> SignInJson:
    ticket, player = sign_in.ticket, sign_in.player
    key = hashlib.sha256(f"{player.server_id} {player.user_id}".encode()).hexdigest()[:16]
    return {
        "token": token,
        "now": millis(now),
        "player": {"name": names.of(player), "key": key},
        "scope": "server" if ticket.scope is Scope.SERVER else "practice",
        "open": target_of(ticket.target),
        "canSignOut": by_link,
        "notice": page_text.scope_notice(ticket.scope),
    }


def target_of(target: Target) -> TargetJson | None:
    match target.kind:
        case TargetType.GAME:
            return {"game": target.id}
        case TargetType.RACE:
            return {"race": target.id}
        case TargetType.SPRINT:
            return {"today": "sprint"}
        case TargetType.HOME:
            return None
