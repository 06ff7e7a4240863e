"""Who is playing, and where the page is to go."""

import hashlib
from typing import Literal, NotRequired, TypeAlias, TypedDict

from bot.core.app import App
from bot.core.text import names
from bot.features.activity import text as activity_text
from bot.features.sign_in.links import Target, TargetType
from bot.features.sign_in.model import SignIn
from bot.features.sign_in.switching import places_of
from bot.i18n import best_language, reading
from bot.i18n.reader import current_reader
from bot.web.admission import Admission
from bot.web.text import replies as page_text
from bot.web.views import millis
from bot.web.wording import translations


class GameTargetJson(TypedDict):
    game: int


class RaceTargetJson(TypedDict):
    race: int


class PathTargetJson(TypedDict):
    """Any other screen."""

    path: str


TargetJson: TypeAlias = GameTargetJson | RaceTargetJson | PathTargetJson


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
    # Only in the Activity, which shows it to Discord's client.
    accessToken: NotRequired[str]


async def signed_in(app: App, sign_in: SignIn, admission: Admission) -> SignInJson:
    player, visitor = sign_in.player, admission.visitor
    language, shown = app.languages.of_user(player.user_id), current_reader().language
    if visitor and visitor.locale and not language:
        language = best_language(visitor.locale)
    key = hashlib.sha256(f"{player.server_id} {player.user_id}".encode()).hexdigest()[:16]
    notice = activity_text.PRACTICE_ONLY if visitor else page_text.PRACTICE_ONLY
    with reading(language):
        places = await places_of(app, sign_in)
        answer: SignInJson = {
            "token": sign_in.token.text,
            "now": millis(app.now()),
            "player": {"name": names.of(player), "key": key},
            "scope": "server" if sign_in.has_contests else "practice",
            "place": str(player.server_id),
            "places": [{"id": str(each), "name": name} for each, name in places.items()],
            "open": target_of(admission.target),
            "canSignOut": admission.is_kept,
            "notice": None if sign_in.has_contests else str(notice),
        }
        # The page was sent before anybody knew who would read it.
        if language and language is not shown:
            answer["wording"] = {"language": language.code, "messages": translations(language)}
    if visitor:
        answer["accessToken"] = visitor.access_token
    return answer


def target_of(target: Target) -> TargetJson | None:
    match target.kind:
        case TargetType.GAME:
            return {"game": target.id}
        case TargetType.RACE:
            return {"race": target.id}
        case TargetType.SPRINT:
            return {"path": "/start/sprint"}
        case TargetType.EVENT:
            return {"path": f"/event/{target.id}"}
        case TargetType.CHALLENGE:
            return {"path": f"/challenge/{target.id}"}
        case TargetType.TRAINING:
            return {"path": "/training"}
        case TargetType.HOME:
            return None
