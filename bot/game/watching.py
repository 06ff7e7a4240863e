"""All that the holder of a link may see, and when that may next change."""

from dataclasses import dataclass
from datetime import datetime

from bot.game import changes, racing, seats
from bot.game.arcade import Arcade
from bot.game.changes import Topic
from bot.game.links import Kind, Ticket
from bot.game.racing import Phase, RaceState
from bot.game.refusals import RefusedError, Why
from bot.game.seats import Seat
from bot.store import games, members, races
from bot.store.members import Player


@dataclass(frozen=True, slots=True)
class Sight:
    """A race has no `seat`, and so no board, until its countdown has ended."""

    player: Player
    now: datetime
    seat: Seat | None
    race: RaceState | None

    @property
    def topics(self) -> set[Topic]:
        own = changes.games_of(self.player.server_id, self.player.user_id)
        return {own, changes.races_in(self.player.server_id)} if self.race else {own}

    @property
    def deadline(self) -> datetime | None:
        """When the clock alone will change what is seen."""
        if self.seat:
            return None if self.seat.closed else self.seat.record.closes_at
        if self.race is None or self.race.phase.is_final:
            return None
        race = self.race.race
        return race.contest.opens_at if race.contest else race.expires_at

    @property
    def game_id(self) -> int:
        if self.seat is None:
            raise RefusedError(Why.RACE_NOT_BEGUN)
        return self.seat.record.id


async def look(arcade: Arcade, ticket: Ticket) -> Sight:
    at = arcade.look()
    ticket.require_unexpired(at.now)
    player = await members.get(at.db, ticket.server_id, ticket.user_id)
    if player is None:
        raise RefusedError(Why.GONE)

    if ticket.target.kind is Kind.GAME:
        seat = await seats.look_at(arcade, player, ticket.target.id)
        contest = seat.record.contest
        race_id = await races.id_of_contest(at.db, contest.id) if contest else None
        race = await racing.watch(arcade, player.server_id, race_id) if race_id else None
        return Sight(player, at.now, seat, race)

    race = await racing.watch(arcade, player.server_id, ticket.target.id)
    if race.race.contest is None or race.phase is Phase.COUNTDOWN:
        return Sight(player, at.now, None, race)
    game_id = await games.id_in_contest(at.db, race.race.contest.id, player.user_id)
    if game_id is None:
        raise RefusedError(Why.GONE)
    return Sight(player, at.now, await seats.look_at(arcade, player, game_id), race)
