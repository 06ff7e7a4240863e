"""When each match's public message needs a look, and what became of it."""

from datetime import datetime, timedelta

from bot.core.app import App
from bot.features.matches import message_store
from bot.features.matches import store as match_store
from bot.features.matches.model import EVENT, Match
from bot.play.outages import store as outage_store

_WHILE_PLAYED = timedelta(seconds=5)


async def due(app: App) -> list[Match]:
    return await message_store.due(app.read().db, app.now())


async def reload(app: App, match: Match) -> Match:
    return await match_store.get(app.read().db, match.server_id, match.id) or match


async def ends_quietly(app: App, match: Match) -> bool:
    """A challenge that closed in an outage ends by an edit, so that the bot returns with no flood.

    An event's winners always get their post: on a laptop, most events end during a sleep.
    """
    if match.rules is EVENT or match.message_id is None:
        return False
    outages = await outage_store.after(app.read().db, match.closes_at)
    return any(outage.began_at < match.closes_at <= app.now() for outage in outages)


async def record_shown(app: App, match: Match, as_of: datetime) -> None:
    """Nothing announces a move or a clock that runs out, so it is followed while any may run."""
    async with app.transaction() as uow:
        ends_at = await match_store.last_clock_ends_at(uow.db, match.id, finished_too=True)
        moments = [match.opens_at, match.closes_at]
        if ends_at and as_of < ends_at + match.rules.grace:
            moments.append(as_of + _WHILE_PLAYED)
        following = min((moment for moment in moments if moment > as_of), default=None)
        await message_store.set_due(uow.db, match, following)


async def record_message(app: App, match: Match, message_id: int) -> None:
    async with app.transaction() as uow:
        await message_store.set_message(uow.db, match.id, message_id)


async def record_ending(app: App, match: Match, message_id: int) -> None:
    async with app.transaction() as uow:
        await message_store.set_ending(uow.db, match.id, message_id)
