"""Choosing a pacer, and what may be shown of its game. A pacer is no aid, and is in no table."""

from datetime import datetime
from statistics import fmean

from bot.core import events
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.pacers import store as pacer_store
from bot.features.pacers.model import CHOICES, NAMED, USUAL, PacerScore
from bot.features.pacers.planner import Planner
from bot.features.pacers.refusals import PacerReason
from bot.features.records import store as record_store
from bot.features.records.rules import RECENT_GAMES
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.games.access import has_ended
from bot.play.games.model import GameRecord
from bot.play.players.model import Player
from engine.pacer import STRONGEST, Line, score_at

_ABOVE_USUAL = 3
_WEAKEST = 10


async def target_for(uow: UnitOfWork, player: Player, choice: int) -> int:
    if choice not in CHOICES:
        raise RefusedError(PacerReason.NO_SUCH_PACER)
    if choice != USUAL:
        return choice
    timed = await record_store.timed_games(uow.db, player.server_id, player.user_id, uow.now)
    scores = [game.score for game in timed if game.score and not game.interrupted][-RECENT_GAMES:]
    if not scores:
        return NAMED[0]
    # A board that was given up says nothing of how well they play.
    usual = fmean(score for score in scores if score >= max(scores) / 2)
    return max(_WEAKEST, min(round(usual) + _ABOVE_USUAL, STRONGEST))


async def choose(uow: UnitOfWork, player: Player, game_id: int, choice: int) -> None:
    """For a practice game. Its first choice stands, so that trying again meets the same rival."""
    if await pacer_store.target_of(uow.db, game_id) is None:
        await pacer_store.set_target(uow.db, game_id, await target_for(uow, player, choice))


async def target_in(uow: UnitOfWork, record: GameRecord) -> int | None:
    """A pacer runs only against a clock, and from the first move."""
    if record.clock_began_at is None or record.retry:
        return None
    return await pacer_store.target_of(uow.db, record.id) or None


async def line_if_ready(app: App, record: GameRecord, target: int) -> Line | None:
    """Its moves would be an aid, so show only its scores."""
    topic = events.games_of(record.server_id, record.user_id)
    return await app.part(Planner).line_if_ready(record.deal, target, topic)


async def line_played(app: App, record: GameRecord) -> Line | None:
    """The moves of this game's pacer. None while they could help anybody on that board."""
    uow = app.read()
    target = await target_in(uow, record)
    if not (target and has_ended(record, uow.now)):
        return None
    if await contest_store.board_is_contested(uow.db, record.deal, uow.now):
        return None
    return await app.part(Planner).line(record.deal, target)


async def score_in_race(app: App, contest: Contest, target: int, now: datetime) -> PacerScore:
    """A pacer spreads its game over the race's length, whatever that is."""
    topic = events.races_in(contest.server_id)
    line = await app.part(Planner).line_if_ready(contest.deal, target, topic) or ()
    length = contest.closes_at - contest.opens_at
    times = (contest.opens_at + length * each.share for each in line)
    score = score_at(line, (now - contest.opens_at) / length)
    return PacerScore(target, score, next((time for time in times if time > now), None))
