"""Which game a move is for, when it does not say.

A move never lands on a board that the player may not have meant. In any doubt it is not
played, and the player is shown where the next one will go.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.play.contests import daily, scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.feature import call_each
from bot.play.games import store as game_store
from bot.play.games.access import game_in, has_ended, own_game, require_begun
from bot.play.games.attendance import note_arrival
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView, view_of
from bot.play.kinds import Kind
from bot.play.places import calendar
from bot.play.places.model import type_by_id
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

# A first move this soon after midnight was probably read off yesterday's public post.
_JUST_OPENED = timedelta(minutes=2)


class RedirectReason(Enum):
    RACE_BEGAN = auto()
    GAME_OVER = auto()
    GAME_IDLE = auto()
    DAILY_JUST_CLOSED = auto()


@dataclass(frozen=True, slots=True)
class Redirect:
    """Why a move was not played, with the game or the daily that it seemed meant for."""

    reason: RedirectReason
    view: GameView | None = None
    contest: Contest | None = None


async def select_game(uow: UnitOfWork, player: Player, record: GameRecord) -> GameView:
    await player_store.select(uow.db, player, record.id, uow.now)
    return await view_of(uow, await note_arrival(uow, record))


async def resume_game(app: App, player: Player, game_id: int) -> GameView:
    async with app.transaction() as uow:
        return await select_game(uow, player, await own_game(uow, player, game_id))


async def open_scheduled(app: App, player: Player, kind: Kind, *, start: bool = False) -> GameView:
    """The player's game in the open contest of a scheduled kind.

    A hidden board is refused until they `start`. Starting again shows the same game and clock.
    """
    async with app.transaction() as uow:
        contest = await scheduled.open_current(uow, player.server_id, kind)
        return await select_game(uow, player, await game_in(uow, player, contest, start=start))


async def find_active(uow: UnitOfWork, player: Player) -> tuple[GameRecord, Redirect | None]:
    """The game to play on or, with a redirect, the game to show instead."""
    selected = await game_store.selected(uow.db, player)
    in_server = type_by_id(player.server_id).has_contests
    if selected is None:
        if not in_server:
            raise RefusedError(PlayReason.NO_GAME)
        return await _todays(uow, player, last_played=None)
    record, selected_at = selected
    require_begun(record, uow.now)
    is_over = has_ended(record, uow.now)
    if record.rules.is_ranked and not is_over:
        return record, None if selected_at else Redirect(RedirectReason.RACE_BEGAN)
    earlier = selected_at is not None and selected_at < await _start_of_today(uow, player)
    if not (is_over or earlier):
        return record, None
    if record.finished and earlier and in_server:
        return await _todays(uow, player, last_played=record.contest)
    reason = RedirectReason.GAME_OVER if is_over else RedirectReason.GAME_IDLE
    redirect = Redirect(reason, await view_of(uow, record))
    return await _todays_game(uow, player) if in_server else record, redirect


async def _start_of_today(uow: UnitOfWork, player: Player) -> datetime:
    if not type_by_id(player.server_id).has_contests:
        return calendar.schedule_at(uow.now, "UTC", None).opens_at
    return (await daily.present_day(uow, player.server_id)).opens_at


async def _todays_game(uow: UnitOfWork, player: Player) -> GameRecord:
    return await game_in(uow, player, await daily.open_today(uow, player.server_id))


async def _todays(
    uow: UnitOfWork, player: Player, last_played: Contest | None
) -> tuple[GameRecord, Redirect | None]:
    today = await daily.open_today(uow, player.server_id)
    record = await game_in(uow, player, today)
    if uow.now - today.opens_at < _JUST_OPENED and not await _is_posted(uow, today):
        before = await contest_store.latest(
            uow.db, player.server_id, Kind.DAILY, today.date - calendar.ONE_DAY
        )
        already_played = last_played and before and last_played.id == before.id
        if before and before.closes_at == today.opens_at and not already_played:
            return record, Redirect(RedirectReason.DAILY_JUST_CLOSED, contest=before)
    return record, None


async def _is_posted(uow: UnitOfWork, contest: Contest) -> bool:
    return any(await call_each(lambda feature: feature.has_posted, uow, contest))
