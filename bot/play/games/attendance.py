"""Whom a race counts for. Its board is public, so anyone could study it before risking a game."""

from dataclasses import replace

from bot.core import events
from bot.core.app import UnitOfWork
from bot.play.games import store as game_store
from bot.play.games.access import has_ended
from bot.play.games.model import GameRecord
from bot.play.scores.model import Attendance


async def note_arrival(uow: UnitOfWork, record: GameRecord) -> GameRecord:
    """Call this when a player is shown their own board, or moves on it."""
    contest = record.contest
    if record.attendance is not Attendance.ABSENT or not contest or has_ended(record, uow.now):
        return record
    # By half time the scoreboard shows what it would take to win.
    half_time = contest.opens_at + (contest.closes_at - contest.opens_at) / 2
    attendance = Attendance.PRESENT if uow.now <= half_time else Attendance.LATE
    await game_store.set_attendance(uow.db, record.id, attendance)
    if attendance is Attendance.LATE:
        uow.changed.add(events.races_in(record.server_id))
    return replace(record, attendance=attendance)
