"""What a player is told whichever screen they are on."""

from typing import TypedDict

from bot.features.announcements import overtaking
from bot.features.announcements import text as announcement_text
from bot.features.home.page_state import game_id_in
from bot.features.races import hosting
from bot.features.races import states as race_states
from bot.web.api import Call, route
from bot.web.views.races import RaceCardJson, race_card


class JoinedRaceJson(RaceCardJson):
    # The player's own, once the board is out.
    game: int | None


class OvertakingJson(TypedDict):
    text: str
    # The screen with its table.
    path: str


@route("GET", "joined-races")
async def joined_races(call: Call) -> list[JoinedRaceJson]:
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
    return races


@route("POST", "overtaken")
async def overtaken(call: Call) -> list[OvertakingJson]:
    return [
        {
            "text": announcement_text.overtaken(each),
            "path": f"/leaderboard?game={each.contest.rules.kind}&day={each.contest.date}",
        }
        for each in await overtaking.take_news(call.app, call.player)
    ]
