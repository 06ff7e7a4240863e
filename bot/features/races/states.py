"""How a race stands: its phase, its entrants and their scores.

A race's phase follows from its stored times and the clock, so a restart loses nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.leaderboards.rules import Row
from bot.features.pacers import rules as pacer_rules
from bot.features.pacers.model import PacerScore
from bot.features.races import store as race_store
from bot.features.races.model import Race, SeriesScore
from bot.features.races.refusals import RaceReason
from bot.play.contests.model import Contest
from bot.play.games import store as game_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason
from bot.play.scores.model import Attendance, Score


class Phase(StrEnum):
    LOBBY = auto()
    COUNTDOWN = auto()
    RUNNING = auto()
    OVER = auto()
    EXPIRED = auto()
    CANCELLED = auto()

    @property
    def is_final(self) -> bool:
        return self in (Phase.OVER, Phase.EXPIRED, Phase.CANCELLED)


@dataclass(frozen=True, slots=True)
class RaceState:
    race: Race
    phase: Phase
    entrants: list[Player]
    # Those for whom the race does not count come last, with rank 0.
    rows: list[Row]
    # `watch` fills this in for a rematch's lobby and results.
    series: Sequence[SeriesScore] = ()
    # And this, which is kept out of `rows` so that it can take no rank or win.
    pacer: PacerScore | None = None

    @property
    def host(self) -> Player | None:
        """Whoever has been in it longest, unless `hosting` has passed the role on."""
        return self.entrants[0] if self.entrants else None

    def is_host(self, player: Player) -> bool:
        return self.host is not None and self.host.user_id == player.user_id

    def has_entered(self, player: Player) -> bool:
        return any(entrant.user_id == player.user_id for entrant in self.entrants)


def phase_by_clock(race: Race, now: datetime) -> Phase:
    if race.cancelled:
        return Phase.CANCELLED
    if race.contest is None:
        return Phase.LOBBY if now < race.expires_at else Phase.EXPIRED
    if now < race.contest.opens_at:
        return Phase.COUNTDOWN
    return Phase.RUNNING if now < race.contest.closes_at else Phase.OVER


async def open_rematch_of(app: App, server_id: int, race_id: int) -> Race | None:
    """The race that `races.rematch` would join, if there is one."""
    last = await last_rematch(app.read(), server_id, race_id)
    return None if last.phase.is_final or last.race.id == race_id else last.race


async def watch(app: App, server_id: int, race_id: int) -> RaceState:
    uow = app.read()
    state = await state_of(uow, server_id, race_id)
    race = state.race
    if race.pacer and race.contest:
        # If everyone finishes early, the pacer still has its whole time.
        until = race.contest.closes_at if state.phase is Phase.OVER else uow.now
        pacer = await pacer_rules.score_in_race(app, race.contest, race.pacer, until)
        state = replace(state, pacer=pacer)
    elif race.pacer and state.phase is Phase.LOBBY:
        state = replace(state, pacer=PacerScore(race.pacer, 0))
    if state.phase in (Phase.LOBBY, Phase.OVER):
        return replace(state, series=await race_store.series(uow.db, race_id))
    return state


async def waiting_lobbies(uow: UnitOfWork, server_id: int) -> list[Race]:
    """The newest first."""
    live = await race_store.live(uow.db, server_id)
    waiting = [race for race in live if phase_by_clock(race, uow.now) is Phase.LOBBY]
    return sorted(waiting, key=lambda race: -race.number)


async def joined_by(app: App, player: Player) -> list[RaceState]:
    """The races that the player is in and that have not ended, the newest first."""
    uow = app.read()
    states = [
        await state_of(uow, player.server_id, race.id)
        for race in await race_store.entered_by(uow.db, player)
        if not phase_by_clock(race, uow.now).is_final
    ]
    return [state for state in states if not state.phase.is_final]


async def numbered(app: App, server_id: int, number: int) -> Contest:
    race = await race_store.by_number(app.read().db, server_id, number)
    if race is None or race.contest is None:
        raise RefusedError(RaceReason.NO_SUCH_RACE, number=number)
    return race.contest


async def last_rematch(uow: UnitOfWork, server_id: int, race_id: int) -> RaceState:
    return await state_of(uow, server_id, await race_store.last_rematch(uow.db, race_id))


async def state_of(uow: UnitOfWork, server_id: int, race_id: int) -> RaceState:
    race = await race_store.get(uow.db, server_id, race_id)
    if race is None:
        raise RefusedError(PlayReason.GONE)
    phase = phase_by_clock(race, uow.now)
    scores = await race_store.scores(uow.db, race.contest.id) if race.contest else []
    # Nobody can join once all have finished, so the results need not wait for the clock.
    if (
        race.contest
        and phase is Phase.RUNNING
        and all(score.finished for score in scores)
        and await game_store.all_finished(uow.db, race.contest.id)
    ):
        phase = Phase.OVER
    rows = _void_rows(scores) if race.is_void else _rows(scores, phase)
    return RaceState(race, phase, await race_store.entrants(uow.db, race), rows)


def _void_rows(best_first: Sequence[Score]) -> list[Row]:
    # Nobody is called late or absent, as the outage may have kept them out.
    return [Row(0, each._replace(attendance=Attendance.PRESENT)) for each in best_first]


def _rows(best_first: Sequence[Score], phase: Phase) -> list[Row]:
    # Until the race is over, whoever has not come yet still may.
    left_out = {Attendance.LATE, Attendance.ABSENT} if phase.is_final else {Attendance.LATE}
    ranked = leaderboard_rules.ranked(
        [each for each in best_first if each.attendance not in left_out]
    )
    return ranked + [Row(0, each) for each in best_first if each.attendance in left_out]
