"""Moves that the page held while it could not reach the bot."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.core.refusals import CoreReason, RefusedError
from bot.play.games import store as game_store
from bot.play.games.access import has_closed, own_game
from bot.play.games.model import GameRecord
from bot.play.games.moves import MoveResult, save_game
from bot.play.games.views import view_of
from bot.play.outages import store as outage_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from engine import IllegalMoveError, Move


class HeldMove(NamedTuple):
    move: Move
    # From the start of the game's clock, by the page's word.
    after: timedelta


async def play_held_moves(
    app: App, player: Player, game_id: int, held: Sequence[HeldMove], *, revision: int | None = None
) -> MoveResult:
    """Play those that are still legal, so sending them twice does no harm.

    The page's times are believed only in a game on the player's own clock that the bot's own record
    shows an outage in. Those made in time then count until the contest closes.
    """

    async def play(uow: UnitOfWork) -> MoveResult:
        record = await own_game(uow, player, game_id, revision)
        if record.finished:
            return MoveResult(await view_of(uow, record), len(held))
        if record.contest and uow.now >= record.contest.closes_at:
            raise RefusedError(PlayReason.HELD_TOO_LATE)
        if record.interrupted and record.ends_at:
            timed = await _made_in_time(uow, record, held)
        elif has_closed(record, uow.now):
            # An outage that is still going on is not in the record yet, so the page must try again.
            raise RefusedError(
                PlayReason.HELD_NO_OUTAGE if app.time.is_up else CoreReason.TIME_UNKNOWN
            )
        else:
            timed = [(each.move, uow.now) for each in held]

        game, times = record.replay(), []
        for move, made_at in timed:
            with suppress(IllegalMoveError):
                game = game.play(move)
                times.append(made_at)
        view = await save_game(uow, player, record, game, draft=record.draft)
        await outage_store.set_move_times(uow.db, game_id, len(record.moves) + 1, times)
        return MoveResult(view, len(held), len(times), game.score - record.score)

    return await app.batched(play)


async def _made_in_time(
    uow: UnitOfWork, record: GameRecord, held: Sequence[HeldMove]
) -> list[tuple[Move, datetime]]:
    """Each with its time, which is never before the last move's or in the future."""
    began, limit = record.clock_began_at, record.time_limit
    assert began
    latest = max([began, *await game_store.move_times(uow.db, record.id)])
    timed = []
    for move, after in held:
        if timedelta() <= after <= limit + record.rules.grace:
            latest = max(latest, min(began + after, uow.now))
            timed.append((move, latest))
    return timed
