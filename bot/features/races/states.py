"""How a race stands: its phase, its entrants and their scores.

A race's phase follows from its stored times and the clock, so a restart loses nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property

from bot.core.app import App, UnitOfWork
from bot.core.refusals import or_refuse
from bot.core.text import names
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.leaderboards.model import Row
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


@dataclass(frozen=True)
class RaceState:
    """Every page that shows a race shares one of these, so its look-ups are cached."""

    race: Race
    phase: Phase
    entrants: list[Player]
    # Best first. Rank 0 is for all before the start, and then for those who do not count.
    rows: list[Row]
    # `watch` fills this in for a rematch's lobby and results.
    series: Sequence[SeriesScore] = ()
    # And this, which is kept out of `rows` so that it can take no rank or win.
    pacer: PacerScore | None = None
    # And the race that a rematch would join.
    rematch: Race | None = None

    @cached_property
    def names(self) -> dict[int, str]:
        return names.told_apart([*self.entrants, *(row.score for row in self.rows), *self.series])

    @cached_property
    def row_by_user(self) -> dict[int, Row]:
        return {row.score.user_id: row for row in self.rows}

    @cached_property
    def _entrant_ids(self) -> set[int]:
        return {entrant.user_id for entrant in self.entrants}

    @property
    def host(self) -> Player | None:
        """Whoever has been in it longest, unless `hosting` has passed the role on."""
        return self.entrants[0] if self.entrants else None

    def is_host(self, player: Player) -> bool:
        return self.host is not None and self.host.user_id == player.user_id

    def has_entered(self, player: Player) -> bool:
        return player.user_id in self._entrant_ids


def phase_by_clock(race: Race, now: datetime) -> Phase:
    if race.cancelled:
        return Phase.CANCELLED
    if race.contest is None:
        return Phase.LOBBY if now < race.expires_at else Phase.EXPIRED
    if now < race.contest.opens_at:
        return Phase.COUNTDOWN
    return Phase.RUNNING if now < race.contest.closes_at else Phase.OVER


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
    if race.rematch_id:
        last = await last_rematch(uow, server_id, race_id)
        state = replace(state, rematch=None if last.phase.is_final else last.race)
    if state.phase in (Phase.LOBBY, Phase.OVER):
        return replace(state, series=await race_store.series(uow.db, race_id))
    return state


async def waiting_lobbies(uow: UnitOfWork, server_id: int) -> list[Race]:
    """The newest first."""
    return [race for race in await race_store.going(uow.db, server_id, uow.now) if not race.contest]


async def unended(
    uow: UnitOfWork, server_id: int, entrant_id: int | None = None
) -> list[RaceState]:
    """All of a server's, or one entrant's. The newest first."""
    going = await race_store.going(uow.db, server_id, uow.now, entrant_id)
    states = [await state_of(uow, server_id, race.id) for race in going]
    return [state for state in states if not state.phase.is_final]


async def numbered(app: App, server_id: int, number: int) -> Contest:
    race = await race_store.by_number(app.read().db, server_id, number)
    return or_refuse(race.contest if race else None, RaceReason.NO_SUCH_RACE, number=number)


async def last_rematch(uow: UnitOfWork, server_id: int, race_id: int) -> RaceState:
    return await state_of(uow, server_id, await race_store.last_rematch(uow.db, race_id))


async def state_of(uow: UnitOfWork, server_id: int, race_id: int) -> RaceState:
    race = or_refuse(await race_store.get(uow.db, server_id, race_id), PlayReason.GONE)
    phase, entrants = phase_by_clock(race, uow.now), await race_store.entrants(uow.db, race)
    if race.contest is None or phase is Phase.COUNTDOWN:
        rows = [Row(0, Score(each.user_id, each.name, 0, False)) for each in entrants]
        return RaceState(race, phase, entrants, rows)
    scores = await race_store.scores(uow.db, race.contest.id)
    # Nobody can join once all have finished, so the results need not wait for the clock.
    seem_finished = phase is Phase.RUNNING and all(score.finished for score in scores)
    if seem_finished and await game_store.all_finished(uow.db, race.contest.id):
        phase = Phase.OVER
    rows = _void_rows(scores) if race.is_void else _rows(scores, phase)
    return RaceState(race, phase, entrants, rows)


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
