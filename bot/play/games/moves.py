"""Playing moves, and finishing. A change is on disk before its `MoveResult` is returned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import NamedTuple

from bot.core import events
from bot.core.app import App, UnitOfWork
from bot.play.games import store as game_store
from bot.play.games.access import has_ended, own_game
from bot.play.games.active_game import Redirect, find_active, select_game
from bot.play.games.attendance import note_arrival
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView, view_of
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.totals import finalising
from engine import Game, IllegalMoveError, Move
from engine.errors import UnreadableMovesError
from engine.notation import MOST_CHARACTERS, move_name, read_moves


class Refused(NamedTuple):
    move: Move
    error: IllegalMoveError


@dataclass(frozen=True, slots=True)
class MoveResult:
    """What came of some moves. With a `redirect`, none was tried and `view` is where to go on."""

    view: GameView
    asked: int = 0
    played: int = 0
    gained: int = 0
    refused: Refused | None = None
    unreadable: UnreadableMovesError | None = None
    redirect: Redirect | None = None


async def play_moves(
    app: App,
    player: Player,
    moves: Sequence[Move] | str,
    game_id: int | None = None,
    *,
    revision: int | None = None,
) -> MoveResult:
    """Play moves, or typed text, in order up to the first refused one.

    Without a `game_id` they go to the player's selected game, if that is safe.
    """

    async def play(uow: UnitOfWork) -> MoveResult:
        if game_id is None:
            record, redirect = await find_active(uow, player)
            if redirect:
                return MoveResult(await select_game(uow, player, record), redirect=redirect)
        else:
            record = await own_game(uow, player, game_id, revision)
        if has_ended(record, uow.now):
            return MoveResult(await view_of(uow, record))
        return await _play_on(uow, player, record, moves)

    return await app.batched(play)


async def finish_game(
    app: App, player: Player, game_id: int, *, revision: int | None = None
) -> GameView:
    """End a game with moves still on the board. It counts as it stands."""
    async with app.transaction() as uow:
        record = await own_game(uow, player, game_id, revision)
        if has_ended(record, uow.now):
            return await view_of(uow, record)
        return await save_game(uow, player, record, record.replay(), stopped=True)


async def save_game(
    uow: UnitOfWork,
    player: Player,
    before: GameRecord,
    game: Game,
    *,
    draft: str = "",
    stopped: bool = False,
    clock: timedelta | None = None,
) -> GameView:
    """The one place where a game's record changes, so its score always equals its replay.

    A `clock` sets the time left from now; zero takes the clock away. Outages of the old one lapse.
    """
    before = await note_arrival(uow, before)
    finished = stopped or game.is_over
    if before.clock_is_waiting and len(game.moves) > before.moves_taken_over:
        clock = before.time_limit
    ends_at, interrupted = before.ends_at, before.interrupted
    if clock is not None:
        ends_at, interrupted = uow.now + clock if clock else None, False
    was = before.moves, before.finished, before.ends_at, before.interrupted
    after = replace(
        before,
        moves=game.moves,
        score=game.score,
        finished=finished,
        ends_at=ends_at,
        interrupted=interrupted,
        revision=before.revision + ((game.moves, finished, ends_at, interrupted) != was),
        draft="" if finished else draft,
    )
    if after != before:
        if before.contest:
            # A move that arrived in time may have queued behind the finalising.
            await finalising.unfinalise(uow, before.contest)
        await game_store.update(uow.db, before, after, uow.now)
        uow.changed.add(events.games_of(after.server_id, after.user_id))
        if after.rules.has_lobby:
            uow.changed.add(events.races_in(after.server_id))
    await player_store.select(uow.db, player, after.id, uow.now)
    return await view_of(uow, after, game)


async def _play_on(
    uow: UnitOfWork, player: Player, record: GameRecord, given: Sequence[Move] | str
) -> MoveResult:
    game = record.replay()
    try:
        moves = read_moves(given) if isinstance(given, str) else given
    except UnreadableMovesError as error:
        typed = str(given)[:MOST_CHARACTERS].encode(errors="replace").decode()
        return MoveResult(await save_game(uow, player, record, game, draft=typed), unreadable=error)

    refused = None
    for move in moves:
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            refused = Refused(move, error)
            break
    played = len(game.moves) - len(record.moves)
    draft = "" if played else record.draft
    if isinstance(given, str):
        draft = _draft(moves[played:])
    view = await save_game(uow, player, record, game, draft=draft)
    return MoveResult(view, len(moves), played, game.score - record.score, refused)


def _draft(unplayed: Sequence[Move]) -> str:
    roomy = "\n".join(map(move_name, unplayed))
    if len(roomy) <= MOST_CHARACTERS:
        return roomy
    return roomy[: roomy.rindex("\n", 0, MOST_CHARACTERS)]
