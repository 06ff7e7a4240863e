"""Reviews and replays: with the coach, the only ways to a move that is not the player's own.

Each one passes `require_uncontested`, so none gives away a move on an open contest.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError, or_refuse, require_at_most_one
from bot.features.leaderboards.rules import leaders
from bot.features.practice.rules import require_uncontested
from bot.features.races import states as race_states
from bot.features.replays.refusals import ReplayReason
from bot.play.boards import best_known
from bot.play.boards import store as board_store
from bot.play.boards.model import Deal
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period
from bot.play.games import store as game_store
from bot.play.games.access import has_ended, own_game
from bot.play.games.model import GameRecord
from bot.play.kinds import Kind, Rules
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from engine import Game

_RECENT_GAMES = 10


class Whose(IntEnum):
    """Buttons carry these numbers, so they never change."""

    MINE = 0
    WINNER = 1
    SOLVER = 2


@dataclass(frozen=True, slots=True)
class Subject:
    """A board to look back on, and the player's game on it if they have one."""

    rules: Rules
    deal: Deal
    contest: Contest | None
    own: GameRecord | None

    @staticmethod
    def of(record: GameRecord) -> "Subject":
        return Subject(record.rules, record.deal, record.contest, record)


class Replay(NamedTuple):
    game: Game
    # None for the solver.
    player_name: str | None


async def subject_of_game(app: App, player: Player, game_id: int) -> Subject:
    return Subject.of(await own_game(app.read(), player, game_id))


async def contest_named(
    app: App, server_id: int, day: str | None, race: int | None, game: Kind | None
) -> Contest:
    """A race, or else a day's daily unless `game` names another kind. With no `day`, today's."""
    require_at_most_one(day=day, race=race)
    require_at_most_one(game=game, race=race)
    if race is None:
        return await scheduled.named(app, server_id, game or Kind.DAILY, day)
    return await race_states.numbered(app, server_id, race)


async def subject_named(
    app: App, player: Player, day: str | None, race: int | None, game: Kind | None = None
) -> Subject:
    """A day's board or a race's; with neither, the player's latest game that can be shown."""
    uow = app.read()
    if day is None and race is None:
        latest = await game_store.latest_ended(uow.db, player, uow.now, kind=game)
        return await subject_of_game(app, player, or_refuse(latest, ReplayReason.NOTHING_TO_REVIEW))
    contest = await contest_named(app, player.server_id, day, race, game)
    own = await game_store.in_contest(uow.db, contest.id, player.user_id)
    return Subject(contest.rules, contest.deal, contest, own)


async def subject_of_day(app: App, player: Player, day: Contest) -> Subject:
    """The player's daily on that day, or their sprint if they played nothing else."""
    uow = app.read()
    for kind in scheduled.kinds():
        contest = await contest_store.latest(uow.db, day.server_id, kind, day.date)
        if contest and contest.date == day.date:
            record = await game_store.in_contest(uow.db, contest.id, player.user_id)
            if record and record.moves:
                return Subject.of(record)
    raise RefusedError(ReplayReason.DAY_NOT_PLAYED)


async def recent_games(app: App, player: Player, *, timed: bool = False) -> list[GameRecord]:
    """Those of the player's last games that can be reviewed, the newest first."""
    db, now = app.slow_read().db, app.now()
    ended = await game_store.recently_ended(db, player, now, _RECENT_GAMES, timed=timed)
    return [
        each for each in ended if not await contest_store.board_is_contested(db, each.deal, now)
    ]


async def replay(app: App, player: Player, subject: Subject, whose: Whose) -> Replay:
    uow = app.read()
    await require_ended(uow, subject)
    if whose is Whose.MINE:
        return Replay(played(subject.own), player.name)
    if whose is Whose.SOLVER:
        if await best_known.of_deal(app, player.user_id, subject.deal) is None:
            raise RefusedError(ReplayReason.BEST_KNOWN_PENDING)
        line = await board_store.best_line(uow.db, subject.deal)
        return Replay(Game.replay(subject.deal.board, line), None)
    top = (await leaders(app, Period.DAY, subject.contest, most=1)).rows if subject.contest else []
    if not (subject.contest and top and (winner := top[0].score).apples):
        raise RefusedError(ReplayReason.NO_WINNER)
    winning = await game_store.in_contest(uow.db, subject.contest.id, winner.user_id)
    return Replay(played(winning), winner.name)


async def require_ended(uow: UnitOfWork, subject: Subject) -> None:
    if subject.contest and uow.now < subject.contest.closes_at:
        raise RefusedError(ReplayReason.STILL_OPEN, closes=subject.contest.closes_at)
    await require_uncontested(uow, subject.deal)
    own = subject.own
    if not subject.rules.is_ranked and not (own and has_ended(own, uow.now)):
        raise RefusedError(PlayReason.GAME_NOT_OVER)


def played(record: GameRecord | None) -> Game:
    if record is None or not record.moves:
        raise RefusedError(ReplayReason.NOT_PLAYED)
    return record.replay()
