"""What a page inside an Activity asks. Discord is the judge of whether it is in that instance."""

from typing import TypedDict

from bot.features.activity import races as activity_races
from bot.features.activity.rules import Activity, Instance
from bot.features.sign_in.links import TargetType
from bot.web.api import Call, route
from bot.web.requests import MalformedError
from bot.web.views.races import LobbyJson, RaceCardJson, lobby, race_card
from bot.web.views.sign_in import TargetJson, target_of


class NewsJson(TypedDict):
    open: TargetJson | None
    race: RaceCardJson | None


@route("POST", "activity/poll")
async def poll(call: Call) -> NewsJson:
    """Discord does not reload an open Activity for a press in chat, so its game is sent here."""
    app, player = call.app, call.player
    instance, channel_id = await _instance_of(call)
    chosen = app.part(Activity).take_choice(player, channel_id)
    if chosen and chosen.kind is TargetType.RACE:
        await activity_races.adopt(app, player.server_id, instance, chosen.id)
    state = await activity_races.follow(app, player, instance, channel_id)
    return {
        "open": target_of(chosen) if chosen else None,
        "race": race_card(state, player) if state else None,
    }


@route("POST", "activity/race")
async def race_together(call: Call) -> LobbyJson:
    instance, _ = await _instance_of(call)
    race, obstacle = await activity_races.join_or_open(
        call.app, call.game_channel, call.player, instance
    )
    return lobby(race, obstacle)


async def _instance_of(call: Call) -> tuple[Instance, int]:
    """With its channel's id."""
    instance_id = call.fields.text("instance")
    if instance_id is None:
        raise MalformedError
    location = await call.app.part(Activity).locate(call.player, instance_id)
    return call.app.part(Activity).instance(instance_id, call.player.user_id), location.channel_id
