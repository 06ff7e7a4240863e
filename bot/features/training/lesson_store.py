"""The lessons that a player has been shown, and when each comes back."""

import json
from dataclasses import asdict
from datetime import datetime

from bot.core.database.session import Row, Session, from_millis
from bot.features.training.model import Backlog, KeptLesson
from bot.play.players.data_store import THEIRS
from bot.play.players.model import Player
from engine import Board, Move
from engine.coach.advice import Apple, Cause, Contender, Explanation, Lesson

# For the server ?1 and the user ?2, at the time ?3. A board can be in a contest again later.
_SHOWABLE = """lessons JOIN games ON games.id = game_id
    WHERE server_id = ?1 AND user_id = ?2 AND NOT EXISTS (
        SELECT 1 FROM contests WHERE board_id = games.board_id AND closes_at > ?3)"""

EXPORTS = {
    "lessons": f"""SELECT game_id, board, lesson, misses, due_at FROM lessons
                   WHERE game_id IN (SELECT id FROM games WHERE {THEIRS}) ORDER BY id"""
}


async def add(db: Session, game_id: int, board: Board, lesson: Lesson, due_at: datetime) -> None:
    """Nothing changes if it is already kept, or if its game has been erased."""
    await db.run(
        """INSERT INTO lessons (game_id, board, lesson, due_at)
           SELECT id, ?2, ?3, ?4 FROM games WHERE id = ?1
           AND NOT EXISTS (SELECT 1 FROM lessons WHERE game_id = ?1 AND board = ?2)""",
        game_id,
        board.line,
        json.dumps(asdict(lesson)),
        due_at,
    )


async def get(db: Session, player: Player, lesson_id: int, now: datetime) -> KeptLesson | None:
    sql = f"SELECT lessons.* FROM {_SHOWABLE} AND lessons.id = ?4"
    row = await db.row(sql, player.server_id, player.user_id, now, lesson_id)
    return _from_row(row) if row else None


async def longest_due(db: Session, player: Player, now: datetime) -> KeptLesson | None:
    sql = f"SELECT lessons.* FROM {_SHOWABLE} AND due_at <= ?3 ORDER BY due_at, lessons.id LIMIT 1"
    row = await db.row(sql, player.server_id, player.user_id, now)
    return _from_row(row) if row else None


async def backlog(db: Session, player: Player, now: datetime) -> Backlog:
    ((due, found, next_at),) = await db.rows(
        f"""SELECT count(*) FILTER (WHERE due_at <= ?3), count(*) FILTER (WHERE due_at IS NULL),
                   min(due_at) FILTER (WHERE due_at > ?3)
            FROM {_SHOWABLE}""",
        player.server_id,
        player.user_id,
        now,
    )
    return Backlog(due, found, from_millis(next_at) if next_at else None)


async def reschedule(db: Session, kept: KeptLesson) -> None:
    sql = "UPDATE lessons SET misses = ?, due_at = ? WHERE id = ?"
    await db.run(sql, kept.misses, kept.due_at, kept.id)


def _from_row(row: Row) -> KeptLesson:
    board, lesson = Board.from_line(row["board"]), _lesson_from(row["lesson"])
    due_at = from_millis(row["due_at"]) if row["due_at"] else None
    return KeptLesson(row["id"], row["game_id"], board, lesson, row["misses"], due_at)


def _lesson_from(text: str) -> Lesson:
    facts = json.loads(text)
    why, contenders = facts["why"], None
    if why["contenders"]:
        needy, other = (Contender(Apple(*apple), chance) for apple, chance in why["contenders"])
        contenders = needy, other
    explanation = Explanation(
        Cause(why["cause"]),
        Apple(*why["key"]),
        tuple(Apple(*apple) for apple in why["stranded"]),
        Move(*why["follow_up"]) if why["follow_up"] else None,
        contenders,
    )
    better, worse = Move(*facts["better"]), Move(*facts["worse"])
    return Lesson(facts["number"], better, worse, facts["gain"], explanation, facts["allowance"])
