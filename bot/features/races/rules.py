"""What players do to a race: opening its lobby, joining, leaving, starting and a rematch."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from bot.core import events
from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError, require_between
from bot.features.pacers import rules as pacer_rules
from bot.features.races import hosting
from bot.features.races import store as race_store
from bot.features.races.model import Race
from bot.features.races.refusals import RaceReason
from bot.features.races.states import (
    Phase,
    RaceState,
    last_rematch,
    state_of,
    unended,
    waiting_lobbies,
)
from bot.play.boards import best_known, dealing
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest, Schedule
from bot.play.games import store as game_store
from bot.play.games.access import begin_attempt, game_in
from bot.play.games.active_game import select_game
from bot.play.games.views import GameView
from bot.play.kinds import COUNTDOWN, Kind
from bot.play.places import calendar
from bot.play.places import store as place_store
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from bot.play.scores.model import Attendance

# For a race that must be typed.
DEFAULT_MINUTES = 10
# Enough for dragging, but not for typing.
ORIGINAL_MINUTES = 2
# Discord rations edits to messages over an hour old; a lobby and its race fit within that.
MOST_MINUTES = 30
LOBBY_LIFE = timedelta(minutes=15)
MOST_RACES_PER_SERVER = 20
MOST_RACES_PER_HOST = 3

_ENDINGS = {
    Phase.OVER: RaceReason.RACE_OVER,
    Phase.EXPIRED: RaceReason.LOBBY_EXPIRED,
    Phase.CANCELLED: RaceReason.LOBBY_CANCELLED,
}


async def open_lobby(
    app: App,
    player: Player,
    channel_id: int | None,
    minutes: int,
    suits: Callable[[Race], bool] = lambda _: False,
) -> Race:
    """If one that `suits` is waiting, they join that instead, so two who ask at once meet.

    `channel_id` is where this player may post, if anywhere.
    """
    scheduled.require_server(player.server_id)
    require_between("minutes", minutes, 1, MOST_MINUTES)
    async with app.transaction() as uow:
        waiting = [race for race in await waiting_lobbies(uow, player.server_id) if suits(race)]
        states = [await state_of(uow, player.server_id, race.id) for race in waiting]
        states = states or [await _new_lobby(uow, player, minutes)]
        lobby = next((state for state in states if state.has_entered(player)), states[0])
        return await _enter(app, uow, player, lobby, channel_id)


async def join(app: App, player: Player, race_id: int) -> Race:
    """Latecomers are welcome until the results; they are listed, but win nothing."""
    async with app.transaction() as uow:
        return await _enter(app, uow, player, await state_of(uow, player.server_id, race_id))


async def leave(app: App, player: Player, race_id: int) -> Race:
    """The last to leave a lobby cancels it."""
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        _require_lobby(state)
        if not state.has_entered(player):
            raise RefusedError(RaceReason.NOT_IN_LOBBY)
        await race_store.leave(uow.db, race_id, player.user_id)
        app.part(hosting.Presence).former_hosts.pop((race_id, player.user_id), None)
        return await _save(uow, replace(state.race, cancelled=len(state.entrants) == 1))


async def cancel(app: App, player: Player, race_id: int, *, is_admin: bool = False) -> Race:
    async with app.transaction() as uow:
        lobby = await _hosted_lobby(app, uow, player, race_id, is_admin)
        return await _save(uow, replace(lobby, cancelled=True))


async def set_minutes(
    app: App, player: Player, race_id: int, minutes: int, *, is_admin: bool = False
) -> Race:
    require_between("minutes", minutes, 1, MOST_MINUTES)
    async with app.transaction() as uow:
        lobby = await _hosted_lobby(app, uow, player, race_id, is_admin)
        return await _save(uow, replace(lobby, minutes=minutes))


async def set_pacer(
    app: App, player: Player, race_id: int, choice: int, *, is_admin: bool = False
) -> Race:
    async with app.transaction() as uow:
        lobby = await _hosted_lobby(app, uow, player, race_id, is_admin)
        target = await pacer_rules.target_for(uow, player, choice)
        return await _save(uow, replace(lobby, pacer=target))


async def start(app: App, player: Player, race_id: int, *, is_admin: bool = False) -> Race:
    """Deal the board and begin the countdown. Pressing twice starts it once."""
    before = await state_of(app.read(), player.server_id, race_id)
    app.part(hosting.Presence).note(race_id, player)
    await hosting.take_over_if_gone(app, before, player)
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        race = state.race
        _require_joinable(state)
        if race.contest:
            return race
        _require_host(app, state, player, is_admin)
        if not state.entrants:
            raise RefusedError(RaceReason.NOT_IN_LOBBY)
        deal = await dealing.deal(uow.db, dealing.race_seed())
        best_known.charge_for(app, player.user_id, deal)
        schedule = await _schedule(uow, race)
        contest = await contest_store.add(uow.db, race.server_id, Kind.RACE, deal, schedule)
        await race_store.set_contest(uow.db, race.id, contest.id)
        uow.changed.add(events.races_in(race.server_id))
        busy = await race_store.busy_elsewhere(uow.db, race)
        for entrant in state.entrants:
            game_id = await _begin(uow, entrant, contest)
            if await game_store.running_attempt(uow.db, entrant, uow.now):
                # They can come to the race once their two minutes are up.
                continue
            # The next `/move` of someone playing another game could be meant for either.
            seen_at = None if entrant.user_id in busy else uow.now
            await player_store.select(uow.db, entrant, game_id, seen_at)
        return replace(race, contest=contest)


async def open_game(app: App, player: Player, race_id: int) -> GameView:
    """The player's own board, once the race has begun."""
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        contest = state.race.contest
        if not state.has_entered(player):
            await _enter(app, uow, player, state)
        if contest is None:
            _require_joinable(state)
            raise RefusedError(PlayReason.RACE_NOT_BEGUN)
        return await select_game(uow, player, await game_in(uow, player, contest))


async def rematch(app: App, player: Player, race_id: int, channel_id: int | None) -> Race:
    """The first to ask opens a new lobby, which the others join from any race of the chain."""
    async with app.transaction() as uow:
        if not (await state_of(uow, player.server_id, race_id)).phase.is_final:
            raise RefusedError(RaceReason.RACE_NOT_OVER)
        state = await last_rematch(uow, player.server_id, race_id)
        if state.phase.is_final:
            ended = state.race
            waiting = await _opened_since(uow, ended, channel_id)
            state = waiting or await _new_lobby(uow, player, ended.minutes, ended.pacer)
            await _save(uow, replace(ended, rematch_id=state.race.id))
        return await _enter(app, uow, player, state, channel_id)


async def _opened_since(uow: UnitOfWork, ended: Race, channel_id: int | None) -> RaceState | None:
    """A lobby that the same group opened by asking for a new race, and not for a rematch."""
    for race in await waiting_lobbies(uow, ended.server_id):
        is_near = race.channel_id in (None, ended.channel_id, channel_id)
        if is_near and race.id > ended.id and not await race_store.is_rematch(uow.db, race.id):
            return await state_of(uow, race.server_id, race.id)
    return None


async def _save(uow: UnitOfWork, race: Race) -> Race:
    await race_store.save(uow.db, race)
    uow.changed.add(events.races_in(race.server_id))
    return race


async def _new_lobby(uow: UnitOfWork, host: Player, minutes: int, pacer: int = 0) -> RaceState:
    hosts = [state.race.opened_by for state in await unended(uow, host.server_id)]
    if len(hosts) >= MOST_RACES_PER_SERVER or hosts.count(host.user_id) >= MOST_RACES_PER_HOST:
        raise RefusedError(
            RaceReason.TOO_MANY_RACES,
            per_server=MOST_RACES_PER_SERVER,
            per_host=MOST_RACES_PER_HOST,
        )
    await place_store.ensure(uow.db, host.server_id)
    race_id = await race_store.add(uow.db, host, minutes, pacer, uow.now + LOBBY_LIFE)
    return await state_of(uow, host.server_id, race_id)


async def _schedule(uow: UnitOfWork, race: Race) -> Schedule:
    opens_at = uow.now + COUNTDOWN
    zone = (await place_store.get(uow.db, race.server_id)).zone
    return calendar.one_off(race.number, zone, opens_at, opens_at + timedelta(minutes=race.minutes))


async def _enter(
    app: App, uow: UnitOfWork, player: Player, state: RaceState, channel_id: int | None = None
) -> Race:
    """A race that has no channel takes this one."""
    _require_joinable(state)
    race = state.race
    await player_store.remember(uow.db, player)
    app.part(hosting.Presence).note(race.id, player)
    if not state.has_entered(player):
        await race_store.enter(uow.db, race.id, player.user_id, uow.now)
        if race.contest:
            game_id = await _begin(uow, player, race.contest)
            await player_store.select(uow.db, player, game_id, uow.now)
    return await _save(uow, replace(race, channel_id=race.channel_id or channel_id))


async def _begin(uow: UnitOfWork, player: Player, contest: Contest) -> int:
    """The game counts only from `attendance.note_arrival` on, and a latecomer's never does."""
    game_id = await begin_attempt(uow, player, contest)
    attendance = Attendance.LATE if uow.now > contest.opens_at else Attendance.ABSENT
    await game_store.set_attendance(uow.db, game_id, attendance)
    return game_id


async def _hosted_lobby(
    app: App, uow: UnitOfWork, player: Player, race_id: int, is_admin: bool
) -> Race:
    state = await state_of(uow, player.server_id, race_id)
    _require_lobby(state)
    _require_host(app, state, player, is_admin)
    return state.race


def _require_joinable(state: RaceState) -> None:
    if state.phase.is_final:
        raise RefusedError(_ENDINGS[state.phase])


def _require_lobby(state: RaceState) -> None:
    _require_joinable(state)
    if state.race.contest:
        raise RefusedError(RaceReason.RACE_STARTED)


def _require_host(app: App, state: RaceState, player: Player, is_admin: bool) -> None:
    was_host = (state.race.id, player.user_id) in app.part(hosting.Presence).former_hosts
    if not (is_admin or was_host or state.is_host(player)):
        raise RefusedError(RaceReason.HOST_ONLY)
