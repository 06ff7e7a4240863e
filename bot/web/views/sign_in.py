"""Who is playing, and where the page is to go."""

import hashlib
from datetime import datetime
from typing import Literal, NotRequired, TypeAlias, TypedDict

from bot.core.text import names
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.model import SignIn
from bot.web.text import replies as page_text
from bot.web.views import millis


class GameTargetJson(TypedDict):
    game: int


class RaceTargetJson(TypedDict):
    race: int


class StartTargetJson(TypedDict):
    """The Start screen of today's game of this kind."""

    today: str


class PathTargetJson(TypedDict):
    """Any other screen."""

    path: str


TargetJson: TypeAlias = GameTargetJson | RaceTargetJson | StartTargetJson | PathTargetJson


class WordingJson(TypedDict):
    language: str
    messages: dict[str, str | dict[str, str]]


class PlayerJson(TypedDict):
    name: str
    key: str


class PlaceJson(TypedDict):
    id: str
    name: str


class SignInJson(TypedDict):
    token: str
    now: int
    player: PlayerJson
    scope: Literal["server", "practice"]
    place: str
    # Empty unless the browser has entered several.
    places: list[PlaceJson]
    # What the link was made for.
    open: TargetJson | None
    canSignOut: bool
    notice: str | None
    # Only if the player reads another language than the page came in.
    wording: NotRequired[WordingJson]


def signed_in(
    sign_in: SignIn, target: Target, places: dict[int, str], now: datetime, *, is_kept: bool
) -> SignInJson:
    player = sign_in.player
    key = hashlib.sha256(f"{player.server_id} {player.user_id}".encode()).hexdigest()[:16]
    return {
        "token": sign_in.token.text,
        "now": millis(now),
        "player": {"name": names.of(player), "key": key},
        "scope": "server" if sign_in.has_contests else "practice",
        "place": str(player.server_id),
        "places": [{"id": str(each), "name": name} for each, name in places.items()],
        "open": target_of(target),
        "canSignOut": is_kept,
        "notice": None if sign_in.has_contests else str(page_text.PRACTICE_ONLY),
    }


def target_of(target: Target) -> TargetJson | None:
    match target.kind:
        case TargetType.GAME:
            return {"game": target.id}
        case TargetType.RACE:
            return {"race": target.id}
        case TargetType.SPRINT:
            return {"today": "sprint"}
        case TargetType.EVENT:
            return {"path": f"/event/{target.id}"}
        case TargetType.CHALLENGE:
            return {"path": f"/challenge/{target.id}"}
        case TargetType.TRAINING:
            return {"path": "/training"}
        case TargetType.HOME:
            return None
