"""Which game a move is for, when it does not say.

A move never lands on a board that the player may not have meant. In any doubt it is not
played, and the player is shown where the next one will go.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.game import calendar, daily, seats
from bot.game.arcade import NO_SERVER, Moment
from bot.game.refusals import RefusedError, Why
from bot.game.seats import Seat
from bot.store import contests, members, posts
from bot.store.contests import Daily
from bot.store.games import GameRecord
from bot.store.members import Player, Selection

# A first move this soon after midnight was probably read off yesterday's public post.
_JUST_OPENED = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class Detour:
    """Why a move was not played: the game it seemed meant for, or the daily that just closed."""

    meant: Seat | Daily


async def aim(at: Moment, player: Player) -> tuple[GameRecord, Detour | None]:
    """The game to play on or, with a detour, the game to show instead."""
    selection = await members.selection(at.db, player)
    if selection is None:
        if player.server_id == NO_SERVER:
            raise RefusedError(Why.NO_GAME)
        return await _todays(at, player, last_played=None)

    record = await seats.own_game(at, player, selection.game_id)
    if record.contest and not record.finished and at.now < record.contest.closes_at:
        return record, None
    earlier = await _from_an_earlier_day(at, player, selection)
    if not (record.contest or record.finished or earlier):
        return record, None
    if record.finished and earlier and player.server_id != NO_SERVER:
        return await _todays(at, player, last_played=selection.at)

    detour = Detour(await seats.seat_at(at, record))
    if player.server_id == NO_SERVER:
        return record, detour
    return await seats.game_in(at, player, await daily.open_today(at, player.server_id)), detour


async def _from_an_earlier_day(at: Moment, player: Player, selection: Selection) -> bool:
    if player.server_id == NO_SERVER:
        return selection.at < calendar.day_at(at.now, "UTC", None).opens_at
    return selection.at < (await daily.present_day(at, player.server_id)).opens_at


async def _todays(
    at: Moment, player: Player, last_played: datetime | None
) -> tuple[GameRecord, Detour | None]:
    today = await daily.open_today(at, player.server_id)
    record = await seats.game_in(at, player, today)
    if at.now - today.opens_at < _JUST_OPENED and not await posts.get(at.db, today.id):
        before = await contests.latest_daily(at.db, player.server_id, today.date - calendar.ONE_DAY)
        just_closed = before and before.closes_at == today.opens_at
        if before and just_closed and (last_played is None or last_played < before.opens_at):
            return record, Detour(before)
    return record, None
