"""The coach: lessons from an ended game, a second try at one, hints, and a player's habits.

It gives away no move on an open contest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.core import threads
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError, or_refuse
from bot.core.workers import jobs
from bot.features.coach.refusals import CoachReason
from bot.features.practice import rules as practice_rules
from bot.features.records import rules as record_rules
from bot.features.replays import rules as replay_rules
from bot.features.replays.rules import Subject
from bot.play.games import store as game_store
from bot.play.games.access import has_ended, own_game
from bot.play.games.active_game import resume_game
from bot.play.games.model import GameRecord, Retry
from bot.play.games.views import GameView, view_game
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from engine import Game, legal_moves
from engine.coach import habits
from engine.coach.advice import Coaching, Hint, Lesson
from engine.coach.habits import HabitCost
from engine.coach.pace import GameClock
from engine.coach.timing import Timing, timing

_HINT_SECONDS = 1
_HABITS_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Report:
    """`clock` is set for a game that had one, and so is `timing` unless it was a second try."""

    record: GameRecord
    game: Game
    coaching: Coaching
    clock: GameClock | None
    timing: Timing | None


@dataclass(frozen=True, slots=True)
class Trends:
    """Over a player's last `games` that can be reviewed. `pace` is in apples a minute."""

    games: int
    pace: float | None
    habits: list[HabitCost]
    # How many were ended by the clock, and how many were left while there was much to play.
    out_of_time: int
    given_up: int


async def report(app: App, player: Player, subject: Subject) -> Report:
    uow = app.read()
    await replay_rules.require_ended(uow, subject)
    game, record = replay_rules.played(subject.own), subject.own
    assert record
    clock = await _clock_of(uow, record)
    coaching = await app.job_runner.coach(player.user_id, game, record.moves_taken_over, clock)
    spent = None
    if clock and not record.retry:
        spent = await threads.QUICK.run(timing, game, clock.moves, clock.end)
    return Report(record, game, coaching, clock, spent)


async def retry(app: App, player: Player, game_id: int, revision: int, number: int) -> GameView:
    """Open as practice the position of the lesson about move `number`, with the time then left."""
    record = await own_game(app.read(), player, game_id)
    if record.revision != revision:
        raise RefusedError(CoachReason.REVIEW_OUTDATED)
    found = await report(app, player, Subject.of(record))
    lesson = or_refuse(_lesson_about(found, number), CoachReason.REVIEW_OUTDATED)
    millis = max(round(1000 * found.clock.left_after(number)), 1) if found.clock else None
    taken = Retry(number - 1, record.score, record.id, lesson.better, lesson.worse, millis)
    return await practice_rules.begin_retry(app, player, record, taken)


def _lesson_about(found: Report, number: int) -> Lesson | None:
    return next((each for each in found.coaching.lessons if each.number == number), None)


async def hint(app: App, player: Player, game_id: int) -> tuple[GameView, Hint | None]:
    """None if the game is over, or moved on meanwhile."""
    asked = await resume_game(app, player, game_id)
    if not asked.record.rules.allows_hints:
        raise RefusedError(PlayReason.PRACTICE_ONLY)
    await practice_rules.require_uncontested(app.read(), asked.record.deal)
    if asked.is_over:
        return asked, None
    found = await _lesson_as_hint(app, player, asked.record) or await app.job_runner.run_for(
        player.user_id, _HINT_SECONDS, jobs.hint, asked.game.board
    )
    if asked.record.ends_at:
        await app.batched(lambda uow: _note_hint(uow, player, asked.record))
    view = await view_game(app, player, game_id)
    return view, found if _takes_hint(view.record, asked.record, app.now()) else None


async def _lesson_as_hint(app: App, player: Player, record: GameRecord) -> Hint | None:
    """At the start of a second try, the move to find is its lesson's."""
    taken = record.retry
    if not (taken and taken.game_id and taken.better) or len(record.moves) > taken.moves:
        return None
    first = await own_game(app.read(), player, taken.game_id)
    lesson = _lesson_about(await report(app, player, Subject.of(first)), taken.moves + 1)
    # A newer coach may review the first game differently.
    why = lesson.why if lesson and lesson.better == taken.better else None
    return Hint(taken.better, why, has_rivals=True)


async def _note_hint(uow: UnitOfWork, player: Player, asked: GameRecord) -> None:
    """A hint that comes too late is not shown, and so is no aid."""
    record = await own_game(uow, player, asked.id)
    if _takes_hint(record, asked, uow.now):
        await record_rules.note_aid(uow, record)


def _takes_hint(record: GameRecord, asked: GameRecord, now: datetime) -> bool:
    return record.revision == asked.revision and not has_ended(record, now)


async def trends(app: App, player: Player) -> Trends:
    recent = [each for each in await replay_rules.recent_games(app, player) if not each.interrupted]
    apples, seconds = 0, 0.0
    for record in recent:
        if clock := await _clock_of(app.slow_read(), record):
            apples, seconds = apples + record.score, seconds + clock.end
    pace = 60 * apples / seconds if seconds > 0 else None
    if len(recent) < habits.LEAST_GAMES:
        return Trends(len(recent), pace, [], 0, 0)
    app.charge(player.user_id, _HABITS_SECONDS)
    return await threads.SLOW.run(_trends_in, recent, pace)


def _trends_in(recent: Sequence[GameRecord], pace: float | None) -> Trends:
    games = [record.replay() for record in recent]
    stopped, out_of_time, given_up = [], [], 0
    for game, record in zip(games, recent, strict=True):
        if record.finished:
            stopped.append(game)
        if record.clock_began_at and not record.finished:
            out_of_time.append(game)
        elif len(legal_moves(game.board)) > habits.MOST_OVERLOOKED:
            given_up += 1
    costs = habits.costliest(games, stopped, out_of_time)
    return Trends(len(recent), pace, costs, len(out_of_time), given_up)


async def _clock_of(uow: UnitOfWork, record: GameRecord) -> GameClock | None:
    began, closed = record.clock_began_at, record.closes_at
    if began is None or closed is None:
        return None

    def seconds(moment: datetime) -> float:
        # A move may come in just after the end, and still count. One taken over is from before.
        return (max(began, min(moment, closed)) - began).total_seconds()

    times = tuple(seconds(moment) for moment in await game_store.move_times(uow.db, record.id))
    limit = seconds(closed)
    return GameClock(times, times[-1] if times and record.finished else limit, limit)
