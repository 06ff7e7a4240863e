"""Whether a database is sound, agrees with the rules and can be written."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

from bot.core.app import App
from bot.core.database.connections import open_read_only
from bot.core.database.errors import DamagedError
from bot.core.database.session import Session
from bot.features.operations import store as check_store
from bot.play.games import store as game_store
from bot.play.places import store as place_store
from bot.play.places.model import Server


@dataclass(frozen=True, slots=True)
class Checkup:
    """Nothing more is checked in a database that is damaged or still has to be migrated."""

    damage: list[str]
    is_current: bool
    games_replayed: int = 0
    games_with_wrong_scores: list[int] = field(default_factory=list)
    servers_with_wrong_totals: list[int] = field(default_factory=list)
    servers_with_posts: list[Server] = field(default_factory=list)


async def check_database(path: Path, most_games: int | None) -> Checkup:
    async with open_read_only(path) as (db, is_current):
        damage = await check_store.damage(db)
        if damage or not is_current:
            return Checkup(damage, is_current)
        outcomes = {game_id: agrees async for game_id, agrees in replayed(db, most_games)}
        return Checkup(
            damage,
            is_current,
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
