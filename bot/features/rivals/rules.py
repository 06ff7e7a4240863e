"""A practice game's rivals follow from its board, so only the choice of a pacer is stored."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.pacers import rules as pacer_rules
from bot.features.pacers import store as pacer_store
from bot.features.pacers.model import NONE, USUAL
from bot.features.practice import rules as practice_rules
from bot.features.records import rules as record_rules
from bot.features.records import store as record_store
from bot.features.rivals import store as rival_store
from bot.features.rivals.paces import pace_of
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView, view_game
from bot.play.kinds import PRACTICE, Timer
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from engine.pacer import score_at

_MOST_RIVALS = 3
_SECOND = timedelta(seconds=1)
_SECONDS = PRACTICE.time_limit // _SECOND


class Rival(NamedTuple):
    """A pacer, a member's ghost, or else the player's own."""

    # The score at each second. It is empty until a pacer's line has been worked out.
    pace: Sequence[int]
    target: int = 0
    member: str | None = None


def has_pace(record: GameRecord) -> bool:
    """Whether its player's own clock ran from its first move."""
    return record.ends_at is not None and not record.retry


async def rivals_of(uow: UnitOfWork, record: GameRecord) -> list[Rival]:
    """Beside a player's own clock. Practice has its pacer and their best run, and then members."""
    began, contest = record.clock_began_at, record.contest
    if not (began and has_pace(record)):
        return []
    rivals: list[Rival] = []
    if contest is None:
        rivals += filter(None, [await pacer_of(uow, record), await _own_ghost(uow, record, began)])
        contest = await rival_store.closed_sprint(uow.db, record, began)
    if contest:
        rivals += await _members(uow, record, contest)
    return rivals[:_MOST_RIVALS]


async def rivals_now(app: App, record: GameRecord) -> list[Rival]:
    """As `rivals_of`, and it asks for a pacer's line that is missing."""
    rivals = await rivals_of(app.read(), record)
    for rival in rivals:
        if not rival.pace:
            await pacer_rules.line_if_ready(app, record, rival.target)
    return rivals


async def pacer_of(uow: UnitOfWork, record: GameRecord) -> Rival | None:
    target = await pacer_rules.target_in(uow, record)
    if target is None:
        return None
    line = await pacer_store.line(uow.db, record.deal.id, target)
    seconds = range(0 if line is None else _SECONDS + 1)
    return Rival([score_at(line or (), each / _SECONDS) for each in seconds], target)


def can_race_again(view: GameView) -> bool:
    """Practice has Try again for this."""
    record = view.record
    had_clock = record.clock_began_at is not None
    return record.rules.is_ranked and had_clock and view.reviewable and bool(record.moves)


def can_race_ghosts(contest: Contest, now: datetime) -> bool:
    return contest.rules.timer is Timer.PER_PLAYER and contest.closes_at <= now


async def race_own_ghost(app: App, player: Player, game_id: int) -> GameView:
    view = await view_game(app, player, game_id)
    if not can_race_again(view):
        raise RefusedError(PlayReason.GONE)
    return await practice_rules.begin(app, player, again=view.record.deal, timed=True, pacer=NONE)


async def race_sprint(app: App, player: Player, contest_id: int) -> GameView:
    """A day that left no ghost has a pacer instead."""
    contest = await scheduled.by_id(app, player.server_id, contest_id)
    if not can_race_ghosts(contest, app.now()):
        raise RefusedError(PlayReason.BOARD_HIDDEN, closes=contest.closes_at)
    view = await practice_rules.begin(app, player, seed=contest.deal.seed, timed=True, pacer=None)
    choice = NONE if await rivals_of(app.read(), view.record) else USUAL
    async with app.transaction() as uow:
        await pacer_rules.choose(uow, player, view.record.id, choice)
    return view


async def _own_ghost(uow: UnitOfWork, record: GameRecord, began: datetime) -> Rival | None:
    earlier = await rival_store.own_timed_games(uow.db, record, began)
    paces = [await pace_of(uow, game, PRACTICE.time_limit) for game in earlier]
    best = max(paces, key=lambda pace: pace[-1], default=[0])
    return Rival(best) if best[-1] else None


async def _members(uow: UnitOfWork, record: GameRecord, contest: Contest) -> list[Rival]:
    """The leader, and those nearest the player's recent mean. The highest score comes first."""
    timed = await record_store.timed_games(uow.db, record.server_id, record.user_id, uow.now)
    # Only earlier games, so that the ghosts in the result are those that ran beside the player.
    usual = record_rules.recent_mean([game for game in timed if game.game_id < record.id])
    # A newcomer gets the gentlest company.
    near = usual or 0
    found = await rival_store.ghosts(uow.db, record, contest, uow.now, near, _MOST_RIVALS)
    games = [(name, await game_store.get(uow.db, game_id)) for game_id, name in found]
    ghosts = [Rival(await pace_of(uow, game), member=name) for name, game in games if game]
    return sorted(ghosts, key=lambda ghost: -ghost.pace[-1])
