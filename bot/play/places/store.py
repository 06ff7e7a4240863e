"""Each server's settings."""

import json
from dataclasses import asdict
from datetime import datetime

from bot.core.database.session import Session, from_millis
from bot.core.permissions import Permission
from bot.play.places.model import PlaceType, PostCause, PostFailure, PostProblem, Server, type_by_id
from bot.play.scores.store import kinds_where


async def get(db: Session, server_id: int) -> Server:
    """A server that was never stored has the default settings. A group has no game channel."""
    row = await db.row("SELECT * FROM servers WHERE id = ?", server_id)
    if row is None:
        return Server(server_id, type_by_id(server_id))
    failure = None
    if row["post_error"] is not None:
        failure = PostFailure(_decoded(row["post_error"]), from_millis(row["post_failed_at"]))
    return Server(
        server_id,
        PlaceType(row["type"]),
        row["zone"],
        None if row["type"] == PlaceType.GROUP else row["channel_id"],
        row["post_minute"],
        row["role_id"],
        failure,
        bool(row["sprint"]),
        bool(row["announce"]),
    )


async def type_of(db: Session, server_id: int) -> PlaceType:
    return (await get(db, server_id)).type


async def ensure(db: Session, server_id: int, place_type: PlaceType | None = None) -> None:
    """A place that is already stored keeps its type."""
    place_type = place_type or type_by_id(server_id)
    await db.run("INSERT OR IGNORE INTO servers (id, type) VALUES (?, ?)", server_id, place_type)


async def ids_of_type(db: Session, place_type: PlaceType) -> set[int]:
    return set(await db.column("SELECT id FROM servers WHERE type = ?", place_type))


async def save(db: Session, server: Server) -> None:
    await ensure(db, server.id, server.type)
    await db.run(
        """UPDATE servers
           SET zone = ?, channel_id = ?, post_minute = ?, role_id = ?, sprint = ?, announce = ?
           WHERE id = ?""",
        server.zone,
        server.channel_id,
        server.post_minute,
        server.role_id,
        server.sprint,
        server.announce,
        server.id,
    )


async def set_failure(db: Session, server_id: int, failure: PostFailure | None) -> None:
    await db.run(
        "UPDATE servers SET post_error = ?, post_failed_at = ? WHERE id = ?",
        failure and json.dumps(asdict(failure.problem)),
        failure and failure.at,
        server_id,
    )


async def active(db: Session, since: datetime) -> list[int]:
    """The servers that have a scheduled post, or have lately had a scheduled contest."""
    scheduled = kinds_where(lambda rules: rules.is_scheduled)
    return await db.column(
        f"""SELECT id FROM servers WHERE removed_at IS NULL
           AND (channel_id IS NOT NULL
                OR EXISTS (SELECT 1 FROM contests WHERE server_id = servers.id
                           AND kind IN {scheduled} AND date >= ?))""",
        since.date(),
    )


async def with_posts(db: Session) -> list[Server]:
    rows = await db.rows(
        "SELECT id FROM servers WHERE channel_id NOT NULL AND removed_at IS NULL AND type != ?",
        PlaceType.GROUP,
    )
    return [await get(db, row["id"]) for row in rows]


def _decoded(stored: str) -> PostProblem:
    facts = json.loads(stored)
    permissions = tuple(map(Permission, facts["permissions"]))
    return PostProblem(PostCause(facts["cause"]), facts["channel_id"], permissions, facts["status"])
