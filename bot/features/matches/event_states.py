"""How an event stands: its table, its winners, and what a player has left to play."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.app import App, UnitOfWork
from bot.features.leaderboards.model import PAGE_SIZE, Table
from bot.features.leaderboards.rules import nearest_page
from bot.features.matches import event_store, events, results, table_store
from bot.features.matches.model import Match, Phase, Standing
from bot.play.players.model import Player

# A table of this many players is slow to read, and has many readers.
_BIG_TABLE = 500
_BIG_TABLE_LIFE = timedelta(seconds=3)
_BIG_TABLES_KEPT = 8


@dataclass(frozen=True)
class Event(Table[Standing]):
    match: Match
    phase: Phase
    winners: list[Standing]
    was_interrupted: bool


class Progress(NamedTuple):
    match: Match
    phase: Phase
    # The contests that the player has yet to start.
    unplayed: list[int]

    @property
    def next_board(self) -> int | None:
        return self.unplayed[0] if self.unplayed and self.phase is Phase.OPEN else None


class BigTables:
    """Every open page asks for its table again and again, so a big one is shared for a moment."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._kept = TTLCache[Match, list[Standing], datetime](
            _BIG_TABLES_KEPT, _BIG_TABLE_LIFE, app.now
        )

    async def read(self, match: Match) -> list[Standing]:
        if (table := self._kept.get(match)) is None:
            table = await results.table(self._app, match)
            if len(table) >= _BIG_TABLE:
                self._kept[match] = table
        return table


async def see(app: App, player: Player, match_id: int, page: int = 1) -> Event:
    match = await events.get(app.read(), player.server_id, match_id)
    return await of(app, match, player.user_id, page)


async def of(app: App, match: Match, reader_id: int | None = None, page: int = 1) -> Event:
    table = [] if match.called_off else await app.part(BigTables).read(match)
    place = next((n for n, row in enumerate(table) if row.user_id == reader_id), None)
    page = nearest_page(page, place or 0, len(table))
    return Event(
        match=match,
        phase=match.phase(app.now()),
        rows=table[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
        own=None if place is None else table[place],
        players=len(table),
        page=page,
        winners=await table_store.trophies(app.read().db, match),
        was_interrupted=any(row.interrupted for row in table),
    )


async def progress(uow: UnitOfWork, match: Match, user_id: int) -> Progress:
    unplayed = await event_store.unplayed(uow.db, match.id, user_id)
    return Progress(match, match.phase(uow.now), unplayed)


async def current(app: App, player: Player) -> list[Progress]:
    """Those that are open or to come. It reads no table, as the home screen polls it."""
    uow = app.read()
    found = await events.unclosed(uow, player.server_id)
    return [await progress(uow, match, player.user_id) for match in found]
