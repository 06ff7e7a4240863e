"""What is stored about each race's public message, and which races still need theirs updated."""

from bot.core import events
from bot.core.app import App
from bot.features.races import states as race_states
from bot.features.races import store as race_store
from bot.features.races.model import Race
from bot.features.races.states import RaceState


async def live_races(app: App, server_id: int | None = None) -> list[Race]:
    """Those not yet retired, in one server or in all. Some may have ended."""
    return await race_store.live(app.read().db, server_id)


async def record_message(app: App, race: Race, message_id: int) -> None:
    async with app.transaction() as uow:
        await race_store.set_message(uow.db, race.id, message_id)


async def record_ping(app: App, race: Race, ping_id: int) -> None:
    async with app.transaction() as uow:
        await race_store.set_ping(uow.db, race.id, ping_id)


async def retire(app: App, shown: RaceState) -> None:
    """Unless it was voided, or a score was struck, while its message was being edited."""
    race = shown.race
    async with app.transaction() as uow:
        present = await race_states.state_of(uow, race.server_id, race.id)
        if (present.race.is_void, present.rows) == (race.is_void, shown.rows):
            await race_store.retire(uow.db, race.id)


async def abandon(app: App, race: Race) -> None:
    """Its message is gone for good. A lobby ends with it, but a race that has started goes on."""
    async with app.transaction() as uow:
        await race_store.cancel(uow.db, race.id)
        uow.changed.add(events.races_in(race.server_id))
        await race_store.retire(uow.db, race.id)
