"""Which races a player on the page may see and join.

In Discord, a race's buttons reach only those who can see its channel. The page keeps to that.
"""

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.features.races import states as race_states
from bot.features.races.refusals import RaceReason
from bot.features.races.states import RaceState
from bot.play.places.chat import Chat
from bot.play.players.model import Player


async def open_to(app: App, player: Player) -> list[RaceState]:
    """The oldest first."""
    newest_first = await race_states.unended(app.read(), player.server_id)
    return await _visible(app, player, newest_first[::-1])


async def _visible(app: App, player: Player, states: list[RaceState]) -> list[RaceState]:
    """Their own races, those with no channel, and those in a channel that they can see."""

    def channel_to_check(state: RaceState) -> int | None:
        return None if state.has_entered(player) else state.race.channel_id

    channel_ids = {channel_id for state in states if (channel_id := channel_to_check(state))}
    seen = await app.part(Chat).visible_channels(player, channel_ids) if channel_ids else set()
    return [state for state in states if channel_to_check(state) in (None, *seen)]


async def require_visible(app: App, player: Player, race_id: int) -> None:
    if not await _visible(app, player, [await race_states.watch(app, player.server_id, race_id)]):
        raise RefusedError(RaceReason.RACE_HIDDEN)
