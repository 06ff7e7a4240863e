"""The race that the players in one Activity share."""

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.features.activity.rules import Activity, Instance
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.races.model import Race
from bot.features.races.states import RaceState
from bot.features.sharing.game_channel import GameChannel, NotPosted
from bot.play.places import store as place_store
from bot.play.players.model import Player


async def current(app: App, server_id: int, instance: Instance) -> RaceState | None:
    """The instance's race or its rematch, while that can be joined."""
    if instance.race_id is None:
        return None
    try:
        state = await race_states.watch(app, server_id, instance.race_id)
    except RefusedError:
        # Old lobbies are deleted.
        return None
    if state.rematch:
        state = await race_states.watch(app, server_id, state.rematch.id)
    return None if state.phase.is_final else state


async def adopt(app: App, server_id: int, instance: Instance, race_id: int) -> None:
    """A race that somebody has opened the Activity for is offered to the others in it."""
    async with instance.lock:
        if await current(app, server_id, instance) is None:
            instance.race_id = race_id


async def follow(app: App, player: Player, instance: Instance, channel_id: int) -> RaceState | None:
    """The instance's race. If it has none, as after a restart, one that this player is in will do.

    A race from any other channel might be one that the rest are not meant to see.
    """
    if state := await current(app, player.server_id, instance):
        return state
    for state in await race_states.unended(app.read(), player.server_id, player.user_id):
        game_channel = (await place_store.get(app.read().db, player.server_id)).channel_id
        if state.race.channel_id in (None, channel_id, game_channel):
            await adopt(app, player.server_id, instance, state.race.id)
            return await current(app, player.server_id, instance)
    return None


async def join_or_open(
    app: App, game_channel: GameChannel, player: Player, instance: Instance
) -> tuple[Race, NotPosted | None]:
    async with instance.lock:
        if state := await current(app, player.server_id, instance):
            return await race_rules.join(app, player, state.race.id), None
        others = app.part(Activity).races_outside(instance)
        lobby, obstacle = await game_channel.join_or_open(player, avoiding=others)
        instance.race_id = lobby.id
        return lobby, obstacle
