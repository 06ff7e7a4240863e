"""Which game a move is for, when it does not say.

A move never lands on a board that the player may not have meant. In any doubt it is not
played, and the player is shown where the next one will go.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.game import calendar, daily, seats
from bot.game.arcade import NO_SERVER, Moment
from bot.game.refusals import RefusedError, Why
from bot.game.seats import Seat
from bot.store import contests, members, posts
from bot.store.contests import Contest, Daily
from bot.store.games import GameRecord
from bot.store.members import Player

# A first move this soon after midnight was probably read off yesterday's public post.
_JUST_OPENED = timedelta(minutes=2)
_CLOCK_WOBBLE = timedelta(hours=1)


class Doubt(Enum):
    CLOCK_WENT_BACK = auto()
    RACE_BEGAN = auto()


@dataclass(frozen=True, slots=True)
class Detour:
    """Why a move was not played: mostly the game it seemed meant for, or the daily just closed."""

    meant: Seat | Daily | Doubt


async def aim(at: Moment, player: Player) -> tuple[GameRecord, Detour | None]:
    """The game to play on or, with a detour, the game to show instead."""
    selection = await members.selection(at.db, player)
    in_server = player.server_id != NO_SERVER
    if selection is None:
        if not in_server:
            raise RefusedError(Why.NO_GAME)
        return await _todays(at, player, last_played=None)
    if selection.at and selection.at > at.now + _CLOCK_WOBBLE and in_server:
        return await _todays_game(at, player), Detour(Doubt.CLOCK_WENT_BACK)

    record = await seats.own_game(at, player, selection.game_id)
    is_over = seats.has_ended(record, at.now)
    if record.contest and not is_over:
        return record, None if selection.at else Detour(Doubt.RACE_BEGAN)
    earlier = selection.at is not None and selection.at < await _start_of_today(at, player)
    if not (is_over or earlier):
        return record, None
    if record.finished and earlier and in_server:
        return await _todays(at, player, last_played=record.contest)
    detour = Detour(await seats.seat_at(at, record))
    return await _todays_game(at, player) if in_server else record, detour


async def _start_of_today(at: Moment, player: Player) -> datetime:
    if player.server_id == NO_SERVER:
        return calendar.day_at(at.now, "UTC", None).opens_at
    return (await daily.present_day(at, player.server_id)).opens_at


async def _todays_game(at: Moment, player: Player) -> GameRecord:
    return await seats.game_in(at, player, await daily.open_today(at, player.server_id))


async def _todays(
    at: Moment, player: Player, last_played: Contest | None
) -> tuple[GameRecord, Detour | None]:
    today = await daily.open_today(at, player.server_id)
    record = await seats.game_in(at, player, today)
    if at.now - today.opens_at < _JUST_OPENED and not await posts.get(at.db, today.id):
        before = await contests.latest_daily(at.db, player.server_id, today.date - calendar.ONE_DAY)
        already_played = last_played and before and last_played.id == before.id
        if before and before.closes_at == today.opens_at and not already_played:
            return record, Detour(before)
    return record, None
