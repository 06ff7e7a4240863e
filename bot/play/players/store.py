"""The members of each server, each with a name and a selected game."""

from datetime import datetime

from bot.core.database.session import Session
from bot.play.kinds import COUNTDOWN
from bot.play.places import store as place_store
from bot.play.players.model import Player

# The first comparison spares the look-ups for every move on the game that is already selected.
_LEAVES_A_COUNTDOWN = f"""?4 != game_id
    AND EXISTS (SELECT 1 FROM games CROSS JOIN contests ON contests.id = contest_id
                WHERE games.id = members.game_id
                  AND opens_at - ?5 BETWEEN 1 AND {COUNTDOWN.seconds * 1000})
    AND (SELECT contest_id IS NULL OR ends_at IS NULL FROM games WHERE id = ?4)"""
_SELECT_GAME = f"""
    INSERT INTO members (server_id, user_id, name, game_id, selected_at) VALUES (?1, ?2, ?3, ?4, ?5)
    ON CONFLICT (server_id, user_id) DO UPDATE
    SET name = ?3,
        game_id = CASE WHEN {_LEAVES_A_COUNTDOWN} THEN game_id ELSE ?4 END,
        selected_at = CASE WHEN {_LEAVES_A_COUNTDOWN} THEN NULL ELSE ?5 END"""


async def remember(db: Session, player: Player) -> None:
    """Keep the player's present name."""
    await db.run(
        """INSERT INTO members (server_id, user_id, name) VALUES (?1, ?2, ?3)
           ON CONFLICT (server_id, user_id) DO UPDATE SET name = ?3""",
        player.server_id,
        player.user_id,
        player.name,
    )


async def select(db: Session, player: Player, game_id: int, seen_at: datetime | None) -> None:
    """Remember the player, with the game that `/move` plays on. None means perhaps unseen.

    A race that is counting down stays selected. Choosing another game then only marks the race
    as unseen, because the player's next move could be meant for either. Only a ranked game whose
    own clock is already running takes the race's place.
    """
    await db.run(
        _SELECT_GAME,
        player.server_id,
        player.user_id,
        player.name,
        game_id,
        seen_at,
    )


async def ensure(db: Session, player: Player) -> None:
    """As `remember`, for a player whose server may not be stored yet."""
    await place_store.ensure(db, player.server_id)
    await remember(db, player)


async def where(db: Session, condition: str, *values: object) -> list[Player]:
    """The condition may end with an order and a limit."""
    rows = await db.rows(f"SELECT server_id, user_id, name FROM members WHERE {condition}", *values)
    return [Player(*row) for row in rows]


async def get(db: Session, server_id: int, user_id: int) -> Player | None:
    return next(iter(await where(db, "server_id = ? AND user_id = ?", server_id, user_id)), None)


async def note_use(db: Session, player: Player, now: datetime) -> None:
    """It stores nothing about somebody who is not a member yet, or has just been erased."""
    await db.run(
        "UPDATE members SET used_at = ? WHERE server_id = ? AND user_id = ?",
        now,
        player.server_id,
        player.user_id,
    )


async def has_played_since(db: Session, server_id: int, user_id: int, since: datetime) -> bool:
    """Whether they have opened a game, moved in one or joined a race."""
    return await db.exists(
        """SELECT 1 FROM members WHERE server_id = ?1 AND user_id = ?2 AND selected_at > ?3
           UNION ALL
           SELECT 1 FROM races CROSS JOIN entrants ON race_id = races.id
           WHERE server_id = ?1 AND NOT retired AND user_id = ?2 AND joined_at > ?3""",
        server_id,
        user_id,
        since,
    )
