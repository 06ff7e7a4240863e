"""What a player is told whichever screen they are on."""

from typing import TypedDict

from bot.features.announcements import overtaking
from bot.features.announcements import text as announcement_text
from bot.features.announcements.model import Overtaking
from bot.features.home.page_state import game_id_in
from bot.features.races import hosting
from bot.features.races import states as race_states
from bot.web.api import Call, route
from bot.web.views.races import RaceCardJson, race_card


class JoinedRaceJson(RaceCardJson):
    # The player's own, once the board is out.
    game: int | None


class JoinedJson(TypedDict):
    races: list[JoinedRaceJson]


class OvertakingJson(TypedDict):
    text: str
    # The screen with its table.
    path: str


class OvertakenJson(TypedDict):
    news: list[OvertakingJson]


@route("GET", "joined-races")
async def joined_races(call: Call) -> JoinedJson:
    """Asking shows that the player is still there, for a lobby that they host."""
    races: list[JoinedRaceJson] = []
    app, player = call.app, call.player
    for state in await race_states.unended(app.read(), player.server_id, player.user_id):
        app.part(hosting.Presence).note(state.race.id, player, hosting.GONE_FROM_PAGE)
        own = state.row_by_user.get(player.user_id)
        # Whoever has finished needs no calling.
        if not (own and own.score.finished):
            game_id = await game_id_in(app, call.sign_in, state.race)
            races.append({**race_card(state, player), "game": game_id})
    return {"races": races}


@route("POST", "overtaken")
async def overtaken(call: Call) -> OvertakenJson:
    return {"news": list(map(_overtaking, await overtaking.take_news(call.app, call.player)))}


def _overtaking(found: Overtaking) -> OvertakingJson:
    path = f"/leaderboard?game={found.contest.rules.kind}&day={found.contest.date}"
    return {"text": announcement_text.overtaken(found), "path": path}
