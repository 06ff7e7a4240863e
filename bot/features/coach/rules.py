"""The coach: lessons from an ended game, a second try at one, hints, and a player's habits.

Like all of `analysis`, it gives away no move on an open contest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.core import threads
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.core.workers import jobs
from bot.features.coach.refusals import CoachReason
from bot.features.practice import rules as practice_rules
from bot.features.records import rules as record_rules
from bot.features.replays import rules as replay_rules
from bot.features.replays.rules import Subject
from bot.play.contests import store as contest_store
from bot.play.games import store as game_store
from bot.play.games.access import has_ended, own_game
from bot.play.games.active_game import resume_game
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView, view_game
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from engine import Game
from engine.coach import habits
from engine.coach.advice import Coaching, Hint, Lesson
from engine.coach.habits import HabitCost
from engine.coach.timing import Timing, timing

RECENT_GAMES = 10
_HINT_SECONDS = 1
_HABITS_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Report:
    """`timing` is set for a game that had a clock."""

    record: GameRecord
    game: Game
    coaching: Coaching
    timing: Timing | None


@dataclass(frozen=True, slots=True)
class Trends:
    """Over a player's last `games` that can be reviewed. `pace` is in apples a minute."""

    games: int
    pace: float | None
    habits: list[HabitCost]


async def report(app: App, player: Player, subject: Subject) -> Report:
    uow = app.read()
    await replay_rules.require_ended(uow, subject)
    game, record = replay_rules.played(subject.own), subject.own
    assert record
    coaching = await app.job_runner.coach(player.user_id, game, record.moves_taken_over)
    clock = await _clock_readings(uow, record)
    spent = await threads.QUICK.run(timing, game, *clock) if clock else None
    return Report(record, game, coaching, spent)


async def retry(
    app: App, player: Player, game_id: int, revision: int, number: int
) -> tuple[GameView, Lesson]:
    """Open as practice the position of the lesson about move `number`."""
    record = await own_game(app.read(), player, game_id)
    if record.revision != revision:
        raise RefusedError(CoachReason.REVIEW_OUTDATED)
    found = await report(app, player, Subject.of(record))
    lesson = next((each for each in found.coaching.lessons if each.number == number), None)
    if lesson is None:
        raise RefusedError(CoachReason.REVIEW_OUTDATED)
    return await practice_rules.begin_retry(app, player, record, number - 1), lesson


async def hint(app: App, player: Player, game_id: int) -> tuple[GameView, Hint | None]:
    """None if the game is over, or moved on meanwhile."""
    asked = await resume_game(app, player, game_id)
    if not asked.record.rules.allows_hints:
        raise RefusedError(PlayReason.PRACTICE_ONLY)
    await practice_rules.require_uncontested(app.read(), asked.record.deal)
    if asked.is_over:
        return asked, None
    found = await app.job_runner.run_for(player.user_id, _HINT_SECONDS, jobs.hint, asked.game.board)
    if asked.record.ends_at:
        await app.batched(lambda uow: _note_hint(uow, player, asked.record))
    view = await view_game(app, player, game_id)
    return view, found if _takes_hint(view.record, asked.record, app.now()) else None


async def _note_hint(uow: UnitOfWork, player: Player, asked: GameRecord) -> None:
    """A hint that comes too late is not shown, and so is no aid."""
    record = await own_game(uow, player, asked.id)
    if _takes_hint(record, asked, uow.now):
        await record_rules.note_aid(uow, record)


def _takes_hint(record: GameRecord, asked: GameRecord, now: datetime) -> bool:
    return record.revision == asked.revision and not has_ended(record, now)


async def trends(app: App, player: Player) -> Trends:
    uow = app.slow_read()
    recent = []
    apples, seconds = 0, 0.0
    for game_id in await game_store.recently_ended(uow.db, player, uow.now, RECENT_GAMES):
        record = await game_store.get(uow.db, game_id)
        if record is None or await contest_store.board_is_contested(uow.db, record.deal, uow.now):
            continue
        recent.append(record)
        if clock := await _clock_readings(uow, record):
            apples, seconds = apples + record.score, seconds + clock[1]
    costs = []
    if len(recent) >= habits.LEAST_GAMES:
        app.charge(player.user_id, _HABITS_SECONDS)
        costs = await threads.SLOW.run(_habits, recent)
    return Trends(len(recent), 60 * apples / seconds if seconds > 0 else None, costs)


def _habits(recent: Sequence[GameRecord]) -> list[HabitCost]:
    games = [record.replay() for record in recent]
    stopped = [game for game, record in zip(games, recent, strict=True) if record.finished]
    return habits.costliest(games, stopped)


async def _clock_readings(uow: UnitOfWork, record: GameRecord) -> tuple[list[float], float] | None:
    """The seconds from the start to each move and to the end. None for a game with no clock."""
    began, closed = record.clock_began_at, record.closes_at
    if began is None or closed is None or record.retry:
        return None

    def seconds(moment: datetime) -> float:
        # A move may come in just after the end, and still count.
        return (min(moment, closed) - began).total_seconds()

    times = [seconds(moment) for moment in await game_store.move_times(uow.db, record.id)]
    return times, times[-1] if times and record.finished else seconds(closed)
