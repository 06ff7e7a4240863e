"""Whether a database is sound, agrees with the rules and can be written."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from bot.core import threads
from bot.core.app import App
from bot.core.database import backups
from bot.core.database.connections import open_read_only
from bot.core.database.errors import DamagedError
from bot.core.database.session import Session
from bot.features.operations import store as check_store
from bot.play.games import store as game_store
from bot.play.places import store as place_store
from bot.play.places.model import Server


class Checkup(NamedTuple):
    games_replayed: int
    games_with_wrong_scores: list[int]
    servers_with_wrong_totals: list[int]
    servers_with_posts: list[Server]


async def check_database(path: Path, most_games: int | None) -> Checkup | None:
    """Raises `StoreError` if it could not be backed up. None if it has yet to be migrated."""
    async with open_read_only(path) as (db, is_current):
        if not backups.is_blank(path):
            await threads.BACKUPS.run(backups.check, path)
        if not is_current:
            return None
        outcomes = {game_id: agrees async for game_id, agrees in replayed(db, most_games)}
        return Checkup(
            games_replayed=len(outcomes),
            games_with_wrong_scores=[game_id for game_id, agrees in outcomes.items() if not agrees],
            servers_with_wrong_totals=await check_store.servers_with_wrong_totals(db),
            servers_with_posts=await place_store.with_posts(db),
        )


async def replayed(db: Session, count: int | None) -> AsyncIterator[tuple[int, bool]]:
    """The newest games, or all: each one's id, and whether its score equals its replay."""
    for game_id in await check_store.newest_game_ids(db, count):
        try:
            if record := await game_store.get(db, game_id):
                yield game_id, record.replay().score == record.score
        except ValueError:  # Its board cannot be read, or a move is illegal.
            yield game_id, False


async def prove_writable(app: App) -> None:
    if app.met_damage:
        raise DamagedError
    async with app.transaction() as uow:
        await check_store.write_nothing(uow.db)
