"""Rounds of spotting. A personal best is the most found in any of them, in whichever server."""

from datetime import datetime

from bot.core.database.session import Session, from_millis
from bot.features.training.model import Round
from bot.play.feature import Erasure
from bot.play.players import data_store
from bot.play.players.data_store import SERVER
from bot.play.players.model import Player
from engine.spotting.shapes import Shape

EXPORTS = {
    "spotting": f"""SELECT {SERVER}, seed, focus, passed, found, started_at FROM spotting_rounds
                    WHERE user_id = ?1 ORDER BY id"""
}


async def add(db: Session, player: Player, seed: str, focus: Shape | None, now: datetime) -> Round:
    round_id = await db.insert(
        """INSERT INTO spotting_rounds (server_id, user_id, seed, focus, started_at)
           VALUES (?, ?, ?, ?, ?)""",
        player.server_id,
        player.user_id,
        seed,
        focus,
        now,
    )
    return Round(round_id, seed, focus, 0, 0, now)


async def get(db: Session, user_id: int, round_id: int) -> Round | None:
    sql = "SELECT * FROM spotting_rounds WHERE id = ? AND user_id = ?"
    row = await db.row(sql, round_id, user_id)
    if row is None:
        return None
    focus = Shape(row["focus"]) if row["focus"] else None
    started_at = from_millis(row["started_at"])
    return Round(row["id"], row["seed"], focus, row["passed"], row["found"], started_at)


async def add_find(db: Session, round_id: int, passed: int) -> None:
    sql = "UPDATE spotting_rounds SET found = found + 1, passed = ? WHERE id = ?"
    await db.run(sql, passed, round_id)


async def best(db: Session, user_id: int, but: int = 0) -> int:
    """Leaving out the round with the id `but`."""
    sql = "SELECT max(found) FROM spotting_rounds WHERE user_id = ? AND id != ?"
    return await db.value(sql, user_id, but) or 0


async def erase(db: Session, erasure: Erasure) -> None:
    await data_store.erase_dated(db, erasure, "spotting_rounds", "started_at")
