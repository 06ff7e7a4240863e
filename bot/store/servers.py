"""Each server's settings."""

from dataclasses import dataclass
from datetime import datetime

from bot.store.session import Session, from_millis, to_millis


@dataclass(frozen=True, slots=True)
class PostFailure:
    error: str
    at: datetime


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    zone: str = "UTC"
    channel_id: int | None = None
    post_minute: int = 9 * 60
    role_id: int | None = None
    failure: PostFailure | None = None


async def get(db: Session, server_id: int) -> Server:
    """A server that was never stored has the default settings."""
    row = await db.row("SELECT * FROM servers WHERE id = ?", server_id)
    if row is None:
        return Server(server_id)
    failure = None
    if row["post_error"] is not None:
        failure = PostFailure(row["post_error"], from_millis(row["post_failed_at"]))
    return Server(
        server_id, row["zone"], row["channel_id"], row["post_minute"], row["role_id"], failure
    )


async def ensure(db: Session, server_id: int) -> None:
    await db.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", server_id)


async def save(db: Session, server: Server) -> None:
    await ensure(db, server.id)
    await db.run(
        "UPDATE servers SET zone = ?, channel_id = ?, post_minute = ?, role_id = ? WHERE id = ?",
        server.zone,
        server.channel_id,
        server.post_minute,
        server.role_id,
        server.id,
    )


async def set_failure(db: Session, server_id: int, failure: PostFailure | None) -> None:
    await db.run(
        "UPDATE servers SET post_error = ?, post_failed_at = ? WHERE id = ?",
        failure and failure.error,
        failure and to_millis(failure.at),
        server_id,
    )
