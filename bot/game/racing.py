"""Races: people on the same board at the same time.

A race's phase follows from its stored times and the clock, so a restart loses nothing.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.game import changes, daily, dealing, leaderboards, seats
from bot.game.arcade import Arcade, Moment
from bot.game.leaderboards import Row
from bot.game.refusals import RefusedError, Why, require_between
from bot.game.seats import Seat
from bot.store import contests, games, members, races, scores, servers
from bot.store.contests import Contest, Schedule
from bot.store.members import Player, Selection
from bot.store.races import Race

DEFAULT_MINUTES = 10
# Enough for dragging, but not for typing.
ORIGINAL_MINUTES = 2
# Discord rations edits to messages over an hour old; a lobby and its race fit within that.
MOST_MINUTES = 30
LOBBY_LIFE = timedelta(minutes=15)
COUNTDOWN = timedelta(seconds=10)
MOST_RACES_PER_SERVER = 20
MOST_RACES_PER_HOST = 3


class Phase(Enum):
    LOBBY = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    OVER = auto()
    EXPIRED = auto()

    @property
    def is_final(self) -> bool:
        return self in (Phase.OVER, Phase.EXPIRED)


@dataclass(frozen=True, slots=True)
class RaceState:
    race: Race
    phase: Phase
    entrants: list[Player]
    rows: list[Row]


def phase_by_clock(race: Race, now: datetime) -> Phase:
    if race.contest is None:
        return Phase.LOBBY if now < race.expires_at else Phase.EXPIRED
    if now < race.contest.opens_at:
        return Phase.COUNTDOWN
    return Phase.RUNNING if now < race.contest.closes_at else Phase.OVER


async def open_lobby(arcade: Arcade, host: Player, channel_id: int, minutes: int) -> Race:
    daily.require_server(host.server_id)
    require_between("minutes", minutes, 1, MOST_MINUTES)
    async with arcade.change() as at:
        return await _open_lobby(at, host, channel_id, minutes)


async def join(arcade: Arcade, player: Player, race_id: int) -> Race:
    """Latecomers are welcome until the results; they only have less time."""
    async with arcade.change() as at:
        state = await _find(at, player.server_id, race_id)
        await _enter(at, player, state)
        return state.race


async def make_original(arcade: Arcade, player: Player, race_id: int) -> Race:
    """Give a lobby's race the length of the original game."""
    async with arcade.change() as at:
        state = await _find(at, player.server_id, race_id)
        _require_joinable(state)
        if player.user_id != state.race.host_id:
            raise RefusedError(Why.HOST_ONLY)
        if state.race.contest:
            raise RefusedError(Why.RACE_STARTED)
        await races.set_minutes(at.db, race_id, ORIGINAL_MINUTES)
        at.changed.add(changes.races_in(player.server_id))
        return replace(state.race, minutes=ORIGINAL_MINUTES)


async def start(arcade: Arcade, player: Player, race_id: int) -> Race:
    """Deal the board and begin the countdown. Pressing twice starts it once."""
    async with arcade.change() as at:
        state = await _find(at, player.server_id, race_id)
        race = state.race
        _require_joinable(state)
        if race.contest:
            return race
        if player.user_id != race.host_id:
            raise RefusedError(Why.HOST_ONLY)
        deal = await dealing.deal(at.db, dealing.race_seed())
        opens_at = at.now + COUNTDOWN
        closes_at = opens_at + timedelta(minutes=race.minutes)
        schedule = Schedule(number=race.number, opens_at=opens_at, closes_at=closes_at)
        contest_id = await contests.add(at.db, race.server_id, deal, schedule)
        await races.set_contest(at.db, race.id, contest_id)
        at.changed.add(changes.races_in(race.server_id))
        busy = await races.busy_elsewhere(at.db, race)
        for entrant in state.entrants:
            game_id = await seats.begin_attempt(at, entrant, deal, contest_id)
            # The next `/move` of someone playing another game could be meant for either.
            seen_at = None if entrant.user_id in busy else at.now
            await members.remember(at.db, entrant, Selection(game_id, seen_at))
        return (await _find(at, player.server_id, race_id)).race


async def take_seat(arcade: Arcade, player: Player, race_id: int) -> Seat:
    """The player's own board, once the race has begun."""
    async with arcade.change() as at:
        state = await _find(at, player.server_id, race_id)
        contest = state.race.contest
        if not _has_entered(player, state):
            await _enter(at, player, state)
        if contest is None:
            _require_joinable(state)
            raise RefusedError(Why.RACE_NOT_BEGUN)
        return await seats.sit(at, player, await seats.game_in(at, player, contest))


async def rematch(arcade: Arcade, player: Player, race_id: int) -> Race:
    """The first to ask opens a new lobby, and the others join it."""
    async with arcade.change() as at:
        state = await _find(at, player.server_id, race_id)
        race = state.race
        if not state.phase.is_final:
            raise RefusedError(Why.RACE_NOT_OVER)
        if race.rematch_id:
            following = await _find(at, player.server_id, race.rematch_id)
            if not following.phase.is_final:
                await _enter(at, player, following)
                return following.race
        lobby = await _open_lobby(at, player, race.channel_id, race.minutes)
        await races.set_rematch(at.db, race.id, lobby.id)
        return lobby


async def watch(arcade: Arcade, server_id: int, race_id: int) -> RaceState:
    return await _find(arcade.look(), server_id, race_id)


async def numbered(arcade: Arcade, server_id: int, number: int) -> Contest:
    race = await races.by_number(arcade.look().db, server_id, number)
    if race is None or race.contest is None:
        raise RefusedError(Why.NO_SUCH_RACE, number=number)
    return race.contest


async def live_races(arcade: Arcade) -> list[Race]:
    return await races.live(arcade.look().db)


async def record_message(arcade: Arcade, race: Race, message_id: int) -> None:
    async with arcade.change() as at:
        await races.set_message(at.db, race.id, message_id)


async def retire(arcade: Arcade, race: Race) -> None:
    """Its results are posted, or never can be."""
    async with arcade.change() as at:
        await races.retire(at.db, race.id)


async def _open_lobby(at: Moment, host: Player, channel_id: int, minutes: int) -> Race:
    live = await races.live(at.db, host.server_id)
    hosts = [race.host_id for race in live if not phase_by_clock(race, at.now).is_final]
    if len(hosts) >= MOST_RACES_PER_SERVER or hosts.count(host.user_id) >= MOST_RACES_PER_HOST:
        raise RefusedError(
            Why.TOO_MANY_RACES, per_server=MOST_RACES_PER_SERVER, per_host=MOST_RACES_PER_HOST
        )
    await servers.ensure(at.db, host.server_id)
    race_id = await races.add(at.db, host, channel_id, minutes, at.now + LOBBY_LIFE)
    state = await _find(at, host.server_id, race_id)
    await _enter(at, host, state)
    return state.race


async def _find(at: Moment, server_id: int, race_id: int) -> RaceState:
    race = await races.get(at.db, server_id, race_id)
    if race is None:
        raise RefusedError(Why.GONE)
    phase = phase_by_clock(race, at.now)
    rows = leaderboards.ranked(await scores.in_contest(at.db, race.contest)) if race.contest else []
    # Nobody can join once all have finished, so the results need not wait for the clock.
    if race.contest and phase is Phase.RUNNING and await games.all_finished(at.db, race.contest.id):
        phase = Phase.OVER
    return RaceState(race, phase, await races.entrants(at.db, race), rows)


async def _enter(at: Moment, player: Player, state: RaceState) -> None:
    _require_joinable(state)
    await members.remember(at.db, player)
    if not _has_entered(player, state):
        await races.enter(at.db, state.race.id, player.user_id, at.now)
        at.changed.add(changes.races_in(player.server_id))
        if contest := state.race.contest:
            game_id = await seats.begin_attempt(at, player, contest.deal, contest.id)
            await seats.select(at, player, game_id)


def _has_entered(player: Player, state: RaceState) -> bool:
    return any(entrant.user_id == player.user_id for entrant in state.entrants)


def _require_joinable(state: RaceState) -> None:
    if state.phase.is_final:
        raise RefusedError(Why.RACE_OVER if state.phase is Phase.OVER else Why.LOBBY_EXPIRED)
