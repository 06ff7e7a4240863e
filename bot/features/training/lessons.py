"""The lessons of a review come back, with their answers hidden, until each is found."""

from dataclasses import replace
from datetime import timedelta

from bot.core.app import App, UnitOfWork
from bot.core.refusals import or_refuse
from bot.core.workers import jobs
from bot.features.coach import rules as coach_rules
from bot.features.coach.rules import Report
from bot.features.replays.rules import Subject
from bot.features.training import lesson_store
from bot.features.training.model import Backlog, KeptLesson
from bot.features.training.refusals import TrainingReason
from bot.play.players.model import Player
from engine import Move
from engine.moves import clear

# After the review, after the first miss, and after each later one.
WAITS = (timedelta(days=1), timedelta(days=3), timedelta(days=7))
_WEIGHING_SECONDS = 0.2


async def review(app: App, player: Player, subject: Subject) -> Report:
    """The coach's report, whose lessons are kept."""
    report = await coach_rules.report(app, player, subject)
    if report.coaching.lessons:
        boards = [position.board for position in report.game.history()]
        async with app.transaction() as uow:
            for lesson in report.coaching.lessons:
                board = boards[lesson.number - 1]
                await lesson_store.add(uow.db, report.record.id, board, lesson, uow.now + WAITS[0])
    return report


async def backlog(app: App, player: Player) -> Backlog:
    return await lesson_store.backlog(app.read().db, player, app.now())


async def pose(app: App, player: Player) -> KeptLesson | None:
    return await lesson_store.longest_due(app.read().db, player, app.now())


async def judge(app: App, player: Player, lesson_id: int, drawn: Move) -> tuple[bool, KeptLesson]:
    """Whether the move is right. An illegal one raises the engine's error, and is no miss."""
    kept = await _get(app.read(), player, lesson_id)
    move = clear(bytearray(kept.board.digits), drawn)
    choice = kept.lesson.choice
    # The usual answers need no worker, which may be slow to start.
    if move in (choice.better, choice.worse):
        is_right = move == choice.better
    else:
        is_right = await app.job_runner.run_for(
            player.user_id, _WEIGHING_SECONDS, jobs.is_as_good, kept.board, move, choice
        )
    return is_right, await _end_attempt(app, player, lesson_id, found=is_right)


async def reveal(app: App, player: Player, lesson_id: int) -> KeptLesson:
    return await _end_attempt(app, player, lesson_id, found=False)


async def _get(uow: UnitOfWork, player: Player, lesson_id: int) -> KeptLesson:
    kept = await lesson_store.get(uow.db, player, lesson_id, uow.now)
    return or_refuse(kept, TrainingReason.NO_SUCH_LESSON)


async def _end_attempt(app: App, player: Player, lesson_id: int, *, found: bool) -> KeptLesson:
    """Only the first attempt after it comes back counts."""
    async with app.transaction() as uow:
        kept = await _get(uow, player, lesson_id)
        if kept.due_at is None or kept.due_at > uow.now:
            return kept
        if found:
            kept = replace(kept, due_at=None)
        else:
            misses = kept.misses + 1
            kept = replace(kept, misses=misses, due_at=uow.now + WAITS[min(misses, len(WAITS) - 1)])
        await lesson_store.reschedule(uow.db, kept)
    return kept
