"""The one private notice that an event's maker gets when a player in it is noted.

It goes by direct message. If that cannot be, it waits for their next command in the server.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.app import App
from bot.features.fair_play import notice_store
from bot.features.fair_play import rules as fair_play_rules
from bot.features.fair_play.model import OwedTo
from bot.features.fair_play.rules import Note
from bot.features.matches import store as match_store
from bot.features.matches.model import Match
from bot.play.players.model import Player

# A game in the last seconds, or just before an outage, is told of after the end.
_LOOKED_AT_AFTER_CLOSING = timedelta(days=7)
# Moves that a lost connection held back arrive after their clock has run out.
_LATE_MOVES = timedelta(minutes=2)


class Notice(NamedTuple):
    event: Match
    notes: list[Note]
    is_over: bool


class NoticeFinder:
    """Remembers how far each event has been looked through, so that a look reads few games."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._clear_until: dict[int, datetime] = {}

    async def due(self) -> list[Notice]:
        app = self._app
        uow = app.slow_read()
        events = await notice_store.untold(uow.db, uow.now, uow.now - _LOOKED_AT_AFTER_CLOSING)
        clear_until = {each.id: self._clear_until.get(each.id, each.opens_at) for each in events}
        found = []
        for event in events:
            if clear_until[event.id] > event.closes_at:
                continue
            # Asked first, as a board that is solved meanwhile has not been judged.
            is_solved = await notice_store.is_solved(uow.db, event.id)
            if notice := await _notice(app, event, event.host_id, clear_until[event.id]):
                found.append(notice)
            elif is_solved:
                clear_until[event.id] = uow.now - _LATE_MOVES
        self._clear_until = clear_until
        return found


async def record(app: App, event: Match, owed_to: OwedTo | None) -> None:
    """With nobody to owe it to, it has been given."""
    async with app.transaction() as uow:
        await notice_store.put(uow.db, event.id, owed_to)


async def owed(app: App, moderator: Player) -> Notice | None:
    """One that has been dealt with meanwhile, by a strike or an unranking, is dropped."""
    for event in await notice_store.owed(app.read().db, moderator):
        if notice := await _notice(app, event, None, event.opens_at):
            notes = [each for each in notice.notes if each.member.user_id != moderator.user_id]
            if notes:
                return notice._replace(notes=notes)
        else:
            await record(app, event, None)
    return None


async def _notice(app: App, event: Match, reader_id: int | None, since: datetime) -> Notice | None:
    """Nobody is told of a note about themselves."""
    uow = app.slow_read()
    contest_ids = [each.id for each in await match_store.contests(uow.db, event)]
    notes = await fair_play_rules.notes_in(uow, event.server_id, contest_ids, since)
    notes = [each for each in notes if each.member.user_id != reader_id]
    return Notice(event, notes, uow.now >= event.closes_at) if notes else None
