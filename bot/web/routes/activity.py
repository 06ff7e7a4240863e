"""What a page inside an Activity asks. Discord is the judge of whether it is in that instance."""

from bot.features.activity import races as activity_races
from bot.features.activity.rules import Activity, Instance
from bot.features.sign_in.links import TargetType
from bot.web import views
from bot.web.api import Call, route
from bot.web.requests import MalformedError
from bot.web.routes.home import race_card
from bot.web.routes.races import race_answer
from bot.web.views import Json


@route("POST", "activity/poll")
async def poll(call: Call) -> Json:
    """Discord does not reload an open Activity for a press in chat, so its game is sent here."""
    app, player = call.app, call.player
    instance, channel_id = await _instance_of(call)
    chosen = app.part(Activity).take_choice(player, channel_id)
    if chosen and chosen.kind is TargetType.RACE:
        await activity_races.adopt(app, player.server_id, instance, chosen.id)
    state = await activity_races.current(app, player.server_id, instance)
    return {
        "open": chosen and views.target_of(chosen),
        "race": state and race_card(state, player),
    }


@route("POST", "activity/race")
async def race_together(call: Call) -> Json:
    instance, _ = await _instance_of(call)
    race, obstacle = await activity_races.join_or_open(
        call.app, call.game_channel, call.player, instance
    )
    return race_answer(race, obstacle)


async def _instance_of(call: Call) -> tuple[Instance, int]:
    """With its channel's id."""
    instance_id = call.fields.text("instance")
    if instance_id is None:
        raise MalformedError
    location = await call.app.part(Activity).locate(call.player, instance_id)
    return call.app.part(Activity).instance(instance_id, call.player.user_id), location.channel_id
