"""Sign-ins, used links and sign-outs. Keys and links are stored only as hashes.

A sign-out ends the links of its subject that were issued up to that moment.
"""

import hashlib
from datetime import datetime

from bot.core.database.session import Row, Session, from_millis
from bot.features.sign_in.links import LINK_LIFE
from bot.features.sign_in.model import OVERTIME, SIGN_IN_LIFE, SignIn, Token
from bot.play.places.model import PlaceType
from bot.play.players import store as player_store
from bot.play.players.data_store import SERVER
from bot.play.players.model import Player

# For one member. Each visit to the Activity makes one, and the least recent gives way.
_MOST_SIGN_INS = 100

EXPORTS = {
    "sign_ins": f"""SELECT {SERVER}, vouched_at AS link_made_at, visited_at
                    FROM sign_ins WHERE user_id = ?1"""
}


async def of_browser(db: Session, browser: str) -> dict[int, SignIn]:
    """By the place's id, and the most recently entered first. All are one person's."""
    rows = await db.rows(
        """SELECT server_id, user_id, members.name, type, vouched_at, visited_at,
                  CASE type WHEN 'group' THEN coalesce(members.used_at, 0) ELSE removed_at END
           FROM sign_ins JOIN members USING (server_id, user_id) JOIN servers ON id = server_id
           WHERE browser = ? ORDER BY vouched_at DESC""",
        _hashed(browser),
    )
    return {
        server_id: SignIn(
            Token(browser, server_id),
            Player(server_id, user_id, name),
            PlaceType(place_type),
            from_millis(vouched_at),
            from_millis(visited_at),
            None if unchecked is None else from_millis(unchecked),
        )
        for server_id, user_id, name, place_type, vouched_at, visited_at, unchecked in rows
    }


async def enter(
    db: Session, browser: str, player: Player, vouched_at: datetime, now: datetime
) -> None:
    member = player.server_id, player.user_id
    await db.run(
        """DELETE FROM sign_ins WHERE server_id = ?1 AND user_id = ?2 AND browser IN (
               SELECT browser FROM sign_ins WHERE server_id = ?1 AND user_id = ?2
               ORDER BY visited_at DESC LIMIT -1 OFFSET ?3)""",
        *member,
        _MOST_SIGN_INS,
    )
    await db.run(
        """INSERT INTO sign_ins (browser, server_id, user_id, vouched_at, visited_at)
           VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET vouched_at = max(vouched_at, excluded.vouched_at)""",
        _hashed(browser),
        *member,
        vouched_at,
        now,
    )
    await note_visit(db, browser, now)


async def note_visit(db: Session, browser: str, now: datetime) -> None:
    await db.run("UPDATE sign_ins SET visited_at = ? WHERE browser = ?", now, _hashed(browser))


async def remove_browser(db: Session, browser: str) -> list[Row]:
    """Returns the server's id and the user's, for each place that it had entered."""
    sql = "DELETE FROM sign_ins WHERE browser = ? RETURNING server_id, user_id"
    return await db.rows(sql, _hashed(browser))


async def companions(db: Session, player: Player, most: int) -> list[Player]:
    """Others who play in the player's place."""
    condition = "server_id = ? AND user_id != ? LIMIT ?"
    return await player_store.where(db, condition, player.server_id, player.user_id, most)


async def is_used(db: Session, link: str) -> bool:
    return await db.exists("SELECT 1 FROM used_links WHERE link = ?", _hashed(link))


async def mark_used(db: Session, link: str, expires_at: datetime) -> None:
    await db.run(
        "INSERT INTO used_links (link, expires_at) VALUES (?, ?)",
        _hashed(link),
        expires_at,
    )


async def sign_out(db: Session, now: datetime, user_id: int, server_id: int | None = None) -> None:
    """In every browser, from one place or from all."""
    sql = "DELETE FROM sign_ins WHERE user_id = ?1 AND (?2 IS NULL OR server_id = ?2)"
    await db.run(sql, user_id, server_id)
    await db.run(
        """INSERT INTO sign_outs (subject, ended_at) VALUES (?, ?)
           ON CONFLICT (subject) DO UPDATE SET ended_at = max(ended_at, excluded.ended_at)""",
        _subject(user_id, server_id),
        now,
    )


async def was_signed_out(db: Session, player: Player, since: datetime) -> bool:
    subjects = _subject(player.user_id), _subject(player.user_id, player.server_id)
    sql = "SELECT 1 FROM sign_outs WHERE subject IN (?, ?) AND ended_at >= ?"
    return await db.exists(sql, *subjects, since)


async def signed_out_at(db: Session, user_id: int) -> list[datetime]:
    sql = "SELECT ended_at FROM sign_outs WHERE subject = ?"
    return list(map(from_millis, await db.column(sql, _subject(user_id))))


async def forget_expired(db: Session, now: datetime) -> None:
    visited_by = now - SIGN_IN_LIFE - OVERTIME
    await db.run("DELETE FROM used_links WHERE expires_at < ?", now)
    await db.run("DELETE FROM sign_outs WHERE ended_at < ?", now - LINK_LIFE)
    await db.run("DELETE FROM sign_ins WHERE visited_at < ?", visited_by)


async def remove_all(db: Session) -> None:
    await db.run("DELETE FROM sign_ins")


def _subject(user_id: int, server_id: int | None = None) -> bytes:
    """A sign-out outlives an erasure by two days, so it too does not spell out whose it is."""
    return _hashed(f"user {user_id}" if server_id is None else f"member {server_id} {user_id}")


def _hashed(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
