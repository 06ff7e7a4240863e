"""The members of each server, each with a name and a selected game."""

from datetime import datetime

from bot.core.database.session import Session, to_millis
from bot.play.kinds import COUNTDOWN, Timer
from bot.play.places import store as place_store
from bot.play.players.model import Player, Selection
from bot.play.scores.store import kinds_where


async def remember(db: Session, player: Player, selection: Selection | None = None) -> None:
    """Keep the player's present name and, if one is given, their selection.

    A race that is counting down stays selected. Choosing another game then only marks the race
    as unseen, because the player's next move could be meant for either. Only a ranked game whose
    own clock is already running takes the race's place.
    """
    with_lobby = kinds_where(lambda rules: rules.has_lobby)
    with_own_clock = kinds_where(lambda rules: rules.timer is Timer.PER_PLAYER)
    # The first comparison spares the look-up for every move on the game that is already selected.
    leaves_a_countdown = f"""?4 != game_id AND EXISTS (
        SELECT 1 FROM games CROSS JOIN contests ON contests.id = contest_id
        WHERE games.id = members.game_id AND games.kind IN {with_lobby}
          AND opens_at - ?5 BETWEEN 1 AND {COUNTDOWN.seconds * 1000})
        AND (SELECT kind FROM games WHERE id = ?4) NOT IN {with_own_clock}"""
    await db.run(
        f"""INSERT INTO members (server_id, user_id, name, game_id, selected_at)
            VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT (server_id, user_id) DO UPDATE
            SET name = ?3,
                game_id = CASE WHEN ?4 IS NULL OR {leaves_a_countdown} THEN game_id ELSE ?4 END,
                selected_at = CASE WHEN ?4 IS NULL THEN selected_at
                                   WHEN {leaves_a_countdown} THEN NULL ELSE ?5 END""",
        player.server_id,
        player.user_id,
        player.name,
        selection and selection.game_id,
        selection and selection.at and to_millis(selection.at),
    )


async def ensure(db: Session, player: Player) -> None:
    """As `remember`, for a player whose server may not be stored yet."""
    await place_store.ensure(db, player.server_id)
    await remember(db, player)


async def get(db: Session, server_id: int, user_id: int) -> Player | None:
    name = await db.value(
        "SELECT name FROM members WHERE server_id = ? AND user_id = ?", server_id, user_id
    )
    return None if name is None else Player(server_id, user_id, name)


async def note_use(db: Session, player: Player, now: datetime) -> None:
    """It stores nothing about somebody who is not a member yet, or has just been erased."""
    await db.run(
        "UPDATE members SET used_at = ? WHERE server_id = ? AND user_id = ?",
        to_millis(now),
        player.server_id,
        player.user_id,
    )


async def has_played_since(db: Session, server_id: int, user_id: int, since: datetime) -> bool:
    """Whether they have opened a game, moved in one or joined a race."""
    return bool(
        await db.row(
            """SELECT 1 FROM members WHERE server_id = ?1 AND user_id = ?2 AND selected_at > ?3
               UNION ALL
               SELECT 1 FROM races CROSS JOIN entrants ON race_id = races.id
               WHERE server_id = ?1 AND NOT retired AND user_id = ?2 AND joined_at > ?3""",
            server_id,
            user_id,
            to_millis(since),
        )
    )
