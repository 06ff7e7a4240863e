"""Hints, reviews and replays: the only ways to a move that is not the player's own.

Each one passes `require_uncontested`, so none gives away a move on an open contest.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from bot.game import daily, par, racing, seats
from bot.game.allowance import HEAVY_SECONDS
from bot.game.arcade import Arcade, Moment
from bot.game.practice import require_uncontested
from bot.game.refusals import RefusedError, Why, require_at_most_one
from bot.game.seats import Seat
from bot.store import boards, games, scores
from bot.store.boards import Deal
from bot.store.contests import Contest
from bot.store.games import GameRecord
from bot.store.members import Player
from engine import Game, Move
from engine.analysis import Review


class Whose(IntEnum):
    """Buttons carry these numbers, so they never change."""

    MINE = 0
    WINNER = 1
    SOLVER = 2


@dataclass(frozen=True, slots=True)
class Subject:
    """A board to look back on, and the player's game on it if they have one."""

    deal: Deal
    contest: Contest | None
    own: GameRecord | None


class Replay(NamedTuple):
    game: Game
    # None for the solver.
    player_name: str | None


async def hint(arcade: Arcade, player: Player, game_id: int) -> tuple[Seat, Move | None]:
    """The next move of the best line found. None if the game is over, or moved on meanwhile."""
    asked = await seats.resume(arcade, player, game_id)
    if asked.record.contest:
        raise RefusedError(Why.PRACTICE_ONLY)
    at = arcade.look()
    await require_uncontested(at, asked.record.deal)
    if asked.is_over:
        return asked, None
    par_line = await boards.par_line(at.db, asked.record.deal)
    line = await arcade.analyst.best_line(player.user_id, asked.game, par_line)
    seat = await seats.look_at(arcade, player, game_id)
    return seat, line[0] if seat.record.revision == asked.record.revision else None


async def subject_of_game(arcade: Arcade, player: Player, game_id: int) -> Subject:
    record = await seats.own_game(arcade.look(), player, game_id)
    return Subject(record.deal, record.contest, record)


async def subject_named(
    arcade: Arcade, player: Player, day: str | None, race: int | None
) -> Subject:
    """A day's board or a race's; with neither, the player's latest game that can be shown."""
    require_at_most_one(day=day, race=race)
    at = arcade.look()
    contest: Contest
    if day is not None:
        contest = await daily.named(arcade, player.server_id, day)
    elif race is not None:
        contest = await racing.numbered(arcade, player.server_id, race)
    else:
        game_id = await games.latest_ended(at.db, player.server_id, player.user_id, at.now)
        if game_id is None:
            raise RefusedError(Why.NOTHING_TO_REVIEW)
        return await subject_of_game(arcade, player, game_id)
    game_id = await games.id_in_contest(at.db, contest.id, player.user_id)
    return Subject(contest.deal, contest, await games.get(at.db, game_id) if game_id else None)


async def last_closed_game(arcade: Arcade, player: Player) -> int | None:
    """The id of the player's latest daily or race that can be reviewed."""
    at = arcade.look()
    return await games.latest_ended(at.db, player.server_id, player.user_id, at.now, practice=False)


async def review(arcade: Arcade, player: Player, subject: Subject) -> tuple[Game, Review]:
    at = arcade.look()
    await _require_ended(at, subject)
    game = _played(subject.own)
    # Par first, or a review could call a lower score the best.
    await par.of_seed(arcade, player.user_id, subject.deal.seed)
    par_line = await boards.par_line(at.db, subject.deal)
    return game, await arcade.analyst.review(player.user_id, game, par_line)


async def replay(arcade: Arcade, player: Player, subject: Subject, whose: Whose) -> Replay:
    at = arcade.look()
    await _require_ended(at, subject)
    arcade.charge(player.user_id, HEAVY_SECONDS)
    if whose is Whose.MINE:
        return Replay(_played(subject.own), player.name)
    if whose is Whose.SOLVER:
        if await par.of_seed(arcade, player.user_id, subject.deal.seed) is None:
            raise RefusedError(Why.PAR_PENDING)
        line = await boards.par_line(at.db, subject.deal)
        return Replay(Game.replay(subject.deal.board, line), None)
    ranking = await scores.in_contest(at.db, subject.contest, 1) if subject.contest else []
    if not (subject.contest and ranking and ranking[0].apples):
        raise RefusedError(Why.NO_WINNER)
    game_id = await games.id_in_contest(at.db, subject.contest.id, ranking[0].user_id)
    return Replay(_played(await games.get(at.db, game_id or 0)), ranking[0].name)


async def _require_ended(at: Moment, subject: Subject) -> None:
    if subject.contest and at.now < subject.contest.closes_at:
        raise RefusedError(Why.STILL_OPEN, closes=subject.contest.closes_at)
    await require_uncontested(at, subject.deal)
    own = subject.own
    if subject.contest is None and not (own and seats.has_ended(own, at.now)):
        raise RefusedError(Why.GAME_NOT_OVER)


def _played(record: GameRecord | None) -> Game:
    if record is None or not record.moves:
        raise RefusedError(Why.NOT_PLAYED)
    return record.replay()
