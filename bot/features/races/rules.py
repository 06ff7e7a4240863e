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
    phase_by_clock,
    state_of,
    waiting_lobbies,
)
from bot.features.sprint import store as sprint_store
from bot.play.boards import best_known, dealing
from bot.play.contests import scheduled
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest, Schedule
from bot.play.games import store as game_store
from bot.play.games.access import begin_attempt, game_in
from bot.play.games.active_game import select_game, set_active
from bot.play.games.views import GameView
from bot.play.kinds import COUNTDOWN, Kind
from bot.play.places import calendar
from bot.play.places import store as place_store
from bot.play.players import store as player_store
from bot.play.players.model import Player, Selection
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


async def open_lobby(app: App, host: Player, channel_id: int | None, minutes: int) -> Race:
    scheduled.require_server(host.server_id)
    require_between("minutes", minutes, 1, MOST_MINUTES)
    async with app.transaction() as uow:
        return await _open_lobby(uow, host, channel_id, minutes)


async def join_or_open(
    app: App, player: Player, channel_id: int | None, minutes: int, suits: Callable[[Race], bool]
) -> Race:
    """Join a waiting lobby that `suits`, or else open one. Two who ask at once end up together.

    `channel_id` is where this player may post, if anywhere. A lobby that has no channel takes it.
    """
    scheduled.require_server(player.server_id)
    require_between("minutes", minutes, 1, MOST_MINUTES)
    async with app.transaction() as uow:
        waiting = [race for race in await waiting_lobbies(uow, player.server_id) if suits(race)]
        states = [await state_of(uow, player.server_id, race.id) for race in waiting]
        if states:
            own = next((state for state in states if state.has_entered(player)), states[0])
            lobby = await _enter_from(uow, player, own, channel_id)
        else:
            lobby = await _open_lobby(uow, player, channel_id, minutes)
    app.part(hosting.Presence).note(lobby.id, player)
    return lobby


async def join(app: App, player: Player, race_id: int) -> Race:
    """Latecomers are welcome until the results; they are listed, but win nothing."""
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        await _enter(uow, player, state)
    app.part(hosting.Presence).note(race_id, player)
    return state.race


async def leave(app: App, player: Player, race_id: int) -> Race:
    """The last to leave a lobby cancels it."""
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        _require_lobby(state)
        if not state.has_entered(player):
            raise RefusedError(RaceReason.NOT_IN_LOBBY)
        await race_store.leave(uow.db, race_id, player.user_id)
        app.part(hosting.Presence).former_hosts.pop((race_id, player.user_id), None)
        uow.changed.add(events.races_in(player.server_id))
        return await _cancel(uow, state.race) if len(state.entrants) == 1 else state.race


async def cancel(app: App, player: Player, race_id: int, *, is_admin: bool = False) -> Race:
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        _require_lobby(state)
        _require_host(app, state, player, is_admin)
        return await _cancel(uow, state.race)


async def make_original(app: App, player: Player, race_id: int, *, is_admin: bool = False) -> Race:
    """Give a lobby's race the length of the original game."""
    return await set_minutes(app, player, race_id, ORIGINAL_MINUTES, is_admin=is_admin)


async def set_minutes(
    app: App, player: Player, race_id: int, minutes: int, *, is_admin: bool = False
) -> Race:
    require_between("minutes", minutes, 1, MOST_MINUTES)
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        _require_lobby(state)
        _require_host(app, state, player, is_admin)
        await race_store.set_minutes(uow.db, race_id, minutes)
        uow.changed.add(events.races_in(player.server_id))
        return replace(state.race, minutes=minutes)


async def set_pacer(
    app: App, player: Player, race_id: int, choice: int, *, is_admin: bool = False
) -> Race:
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        _require_lobby(state)
        _require_host(app, state, player, is_admin)
        target = await pacer_rules.target_for(uow, player, choice)
        await race_store.set_pacer(uow.db, race_id, target)
        uow.changed.add(events.races_in(player.server_id))
        return replace(state.race, pacer=target)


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
            if await sprint_store.running_id(uow.db, entrant, uow.now):
                # They can come to the race once their two minutes are up.
                continue
            # The next `/move` of someone playing another game could be meant for either.
            seen_at = None if entrant.user_id in busy else uow.now
            await player_store.remember(uow.db, entrant, Selection(game_id, seen_at))
        return (await state_of(uow, player.server_id, race_id)).race


async def open_game(app: App, player: Player, race_id: int) -> GameView:
    """The player's own board, once the race has begun."""
    async with app.transaction() as uow:
        state = await state_of(uow, player.server_id, race_id)
        contest = state.race.contest
        if not state.has_entered(player):
            await _enter(uow, player, state)
        if contest is None:
            _require_joinable(state)
            raise RefusedError(PlayReason.RACE_NOT_BEGUN)
        return await select_game(uow, player, await game_in(uow, player, contest))


async def rematch(app: App, player: Player, race_id: int, channel_id: int | None) -> Race:
    """The first to ask opens a new lobby, which the others join from any race of the chain.

    `channel_id` is where this player may post, if anywhere. A rematch that has no channel takes it.
    """
    async with app.transaction() as uow:
        if not (await state_of(uow, player.server_id, race_id)).phase.is_final:
            raise RefusedError(RaceReason.RACE_NOT_OVER)
        last = await last_rematch(uow, player.server_id, race_id)
        following = await _opened_since(uow, last.race, channel_id) if last.phase.is_final else last
        if following:
            lobby = await _enter_from(uow, player, following, channel_id)
        else:
            lobby = await _open_lobby(uow, player, channel_id, last.race.minutes)
            await race_store.set_pacer(uow.db, lobby.id, last.race.pacer)
            lobby = replace(lobby, pacer=last.race.pacer)
        if last.phase.is_final:
            await race_store.set_rematch(uow.db, last.race.id, lobby.id)
            uow.changed.add(events.races_in(player.server_id))
    app.part(hosting.Presence).note(lobby.id, player)
    return lobby


async def _opened_since(uow: UnitOfWork, ended: Race, channel_id: int | None) -> RaceState | None:
    """A lobby that the same group opened by asking for a new race, and not for a rematch."""
    for race in await waiting_lobbies(uow, ended.server_id):
        is_near = race.channel_id in (None, ended.channel_id, channel_id)
        if is_near and race.id > ended.id and not await race_store.is_rematch(uow.db, race.id):
            return await state_of(uow, race.server_id, race.id)
    return None


async def _enter_from(
    uow: UnitOfWork, player: Player, state: RaceState, channel_id: int | None
) -> Race:
    await _enter(uow, player, state)
    if channel_id and state.race.channel_id is None:
        await race_store.set_channel(uow.db, state.race.id, channel_id)
        return replace(state.race, channel_id=channel_id)
    return state.race


async def _cancel(uow: UnitOfWork, race: Race) -> Race:
    await race_store.cancel(uow.db, race.id)
    uow.changed.add(events.races_in(race.server_id))
    return replace(race, cancelled=True)


async def _open_lobby(uow: UnitOfWork, host: Player, channel_id: int | None, minutes: int) -> Race:
    live = await race_store.live(uow.db, host.server_id)
    hosts = [race.opened_by for race in live if not phase_by_clock(race, uow.now).is_final]
    if len(hosts) >= MOST_RACES_PER_SERVER or hosts.count(host.user_id) >= MOST_RACES_PER_HOST:
        raise RefusedError(
            RaceReason.TOO_MANY_RACES,
            per_server=MOST_RACES_PER_SERVER,
            per_host=MOST_RACES_PER_HOST,
        )
    await place_store.ensure(uow.db, host.server_id)
    race_id = await race_store.add(uow.db, host, channel_id, minutes, uow.now + LOBBY_LIFE)
    state = await state_of(uow, host.server_id, race_id)
    await _enter(uow, host, state)
    return state.race


async def _schedule(uow: UnitOfWork, race: Race) -> Schedule:
    opens_at = uow.now + COUNTDOWN
    zone = (await place_store.get(uow.db, race.server_id)).zone
    return Schedule(
        number=race.number,
        sequence=race.number,
        date=calendar.local_date(opens_at, zone),
        zone=zone,
        opens_at=opens_at,
        closes_at=opens_at + timedelta(minutes=race.minutes),
    )


async def _enter(uow: UnitOfWork, player: Player, state: RaceState) -> None:
    _require_joinable(state)
    await player_store.remember(uow.db, player)
    if not state.has_entered(player):
        await race_store.enter(uow.db, state.race.id, player.user_id, uow.now)
        uow.changed.add(events.races_in(player.server_id))
        if contest := state.race.contest:
            game_id = await _begin(uow, player, contest)
            await set_active(uow, player, game_id)


async def _begin(uow: UnitOfWork, player: Player, contest: Contest) -> int:
    """The game counts only from `attendance.note_arrival` on, and a latecomer's never does."""
    game_id = await begin_attempt(uow, player, contest)
    attendance = Attendance.LATE if uow.now > contest.opens_at else Attendance.ABSENT
    await game_store.set_attendance(uow.db, game_id, attendance)
    return game_id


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
