"""Playing moves, and finishing. A change is on disk before its `Turn` is returned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import NamedTuple

from bot.game import aiming, changes, daily, seats
from bot.game.aiming import Detour
from bot.game.arcade import Arcade, Moment
from bot.game.seats import Seat
from bot.store import games
from bot.store.contests import Daily
from bot.store.games import GameRecord
from bot.store.members import Player
from engine import Game, IllegalMoveError, Move
from engine.errors import UnreadableMovesError
from engine.notation import MOST_CHARACTERS, move_name, read_moves


class Refused(NamedTuple):
    move: Move
    error: IllegalMoveError


@dataclass(frozen=True, slots=True)
class Turn:
    """What came of some moves. With a `detour`, none was tried and `seat` is where to go on."""

    seat: Seat
    asked: int = 0
    played: int = 0
    gained: int = 0
    refused: Refused | None = None
    unreadable: UnreadableMovesError | None = None
    detour: Detour | None = None


async def play(
    arcade: Arcade,
    player: Player,
    moves: Sequence[Move] | str,
    game_id: int | None = None,
    *,
    revision: int | None = None,
) -> Turn:
    """Play moves, or typed text, in order up to the first refused one.

    Without a `game_id` they go to the player's selected game, if that is safe.
    """

    async def take_turn(at: Moment) -> Turn:
        if game_id is None:
            record, detour = await aiming.aim(at, player)
            if detour:
                return Turn(await seats.sit(at, player, record), detour=detour)
        else:
            record = await seats.own_game(at, player, game_id, revision)
        if seats.has_ended(record, at.now):
            return Turn(await seats.seat_at(at, record))
        return await _play_on(at, player, record, moves)

    return await arcade.quick_change(take_turn)


async def finish(
    arcade: Arcade, player: Player, game_id: int, *, revision: int | None = None
) -> Seat:
    """End a game with moves still on the board. It counts as it stands."""
    async with arcade.change() as at:
        record = await seats.own_game(at, player, game_id, revision)
        if seats.has_ended(record, at.now):
            return await seats.seat_at(at, record)
        return await save(at, player, record, record.replay(), stopped=True)


async def save(
    at: Moment,
    player: Player,
    before: GameRecord,
    game: Game,
    *,
    draft: str = "",
    stopped: bool = False,
    clock: timedelta | None = None,
) -> Seat:
    """The one place where a game's record changes, so its score always equals its replay.

    A `clock` sets the time left from now; zero takes the clock away.
    """
    after = replace(before, moves=game.moves, score=game.score, finished=stopped or game.is_over)
    if clock is not None:
        after = replace(after, ends_at=at.now + clock if clock else None)
    after = replace(
        after, revision=before.revision + (after != before), draft="" if after.finished else draft
    )
    if after != before:
        if isinstance(before.contest, Daily) and before.contest.summarised:
            # Open, yet summarised: the clock has gone back. This refuses, or takes it up again.
            await daily.open_today(at, before.server_id)
        await games.update(at.db, before, after, at.now)
        at.changed.add(changes.games_of(after.server_id, after.user_id))
        if after.contest and not isinstance(after.contest, Daily):
            at.changed.add(changes.races_in(after.server_id))
    await seats.select(at, player, after.id)
    return await seats.seat_at(at, after, game)


async def _play_on(
    at: Moment, player: Player, record: GameRecord, given: Sequence[Move] | str
) -> Turn:
    game = record.replay()
    try:
        moves = read_moves(given) if isinstance(given, str) else given
    except UnreadableMovesError as error:
        typed = str(given)[:MOST_CHARACTERS].encode(errors="replace").decode()
        return Turn(await save(at, player, record, game, draft=typed), unreadable=error)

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
    seat = await save(at, player, record, game, draft=draft)
    return Turn(seat, len(moves), played, game.score - record.score, refused)


def _draft(unplayed: Sequence[Move]) -> str:
    roomy = "\n".join(map(move_name, unplayed))
    if len(roomy) <= MOST_CHARACTERS:
        return roomy
    return roomy[: roomy.rindex("\n", 0, MOST_CHARACTERS)]
