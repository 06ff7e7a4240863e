"""How a challenge stands. It holds scores and stars, and never a digit."""

from dataclasses import dataclass, replace

from bot.core.app import App, UnitOfWork
from bot.core.refusals import RefusedError
from bot.features.matches import challenge_store
from bot.features.matches import rules as match_rules
from bot.features.matches import store as match_store
from bot.features.matches.model import CHALLENGE, Match, Phase, Side
from bot.features.records.model import HeadToHead
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

MOST_WAITING = 3
_MOST_WATCHED = 5


@dataclass(frozen=True, slots=True)
class Challenge:
    match: Match
    phase: Phase
    contest_id: int
    stars: int
    is_for_two: bool
    # Each is None once they have erased their data.
    host: Player | None
    rival: Player | None
    # The best first.
    sides: list[Side]
    # `with_tally` fills these in: one player, and how they have fared against their opponent.
    tally_of: int | None = None
    tally: HeadToHead | None = None

    def side_of(self, user_id: int | None) -> Side | None:
        return next((side for side in self.sides if side.user_id == user_id), None)

    @property
    def results(self) -> list[Side]:
        return [side for side in self.sides if side.has_ended and side.counts]

    @property
    def is_over(self) -> bool:
        """Between two, as soon as both have played. It closes a little later."""
        both_played = self.is_for_two and sum(side.has_ended for side in self.sides) == 2
        return both_played or self.phase is not Phase.OPEN

    @property
    def has_result(self) -> bool:
        return self.is_over and not self.match.called_off and len(self.results) > 1

    @property
    def winners(self) -> list[Side]:
        results = self.results if self.has_result else []
        return [side for side in results if 0 < side.score == results[0].score]

    def opponent_of(self, user_id: int) -> Player | None:
        """Everybody plays against the host. The host has an opponent if there is only one."""
        if user_id != self.match.host_id:
            takes_part = user_id == self.match.rival_id or self.side_of(user_id)
            return self.host if takes_part else None
        others = [side for side in self.sides if side.user_id != user_id]
        if self.is_for_two or len(others) != 1:
            return self.rival
        return Player(self.match.server_id, others[0].user_id, others[0].name)

    def duel_of(self, user_id: int) -> tuple[Side, Side] | None:
        """This player's result and their opponent's, once both have one."""
        opponent, results = self.opponent_of(user_id), self.results
        own, other = self.side_of(user_id), opponent and self.side_of(opponent.user_id)
        if own and other and own in results and other in results and not self.match.called_off:
            return own, other
        return None

    def is_waiting_for(self, user_id: int) -> bool:
        may_enter = not self.is_for_two or user_id in (self.match.host_id, self.match.rival_id)
        return may_enter and not (self.is_over or self.side_of(user_id))

    def is_being_played_by(self, user_id: int) -> bool:
        own = self.side_of(user_id)
        return own is not None and not own.has_ended

    def can_be_called_off_by(self, user_id: int) -> bool:
        """By either of its two, until somebody has taken it up."""
        is_taken_up = any(side.user_id != self.match.host_id for side in self.sides)
        is_theirs = user_id in (self.match.host_id, self.match.rival_id)
        return is_theirs and not (self.is_over or is_taken_up)

    def watched_by(self, user_id: int) -> list[Side]:
        """Once their own game has ended. The host sees everybody's, and the others the host's."""
        own, host_id = self.side_of(user_id), self.match.host_id
        others = [side for side in self.results if side is not own] if own and own.has_ended else []
        return [side for side in others if host_id in (user_id, side.user_id)]

    def can_watch(self, user_id: int) -> bool:
        """Their own ended game, beside another."""
        own = self.side_of(user_id)
        return bool(own and own.score and self.watched_by(user_id))

    def offers_rematch_to(self, user_id: int) -> bool:
        if self.duel_of(user_id):
            return True
        is_host_of_all = user_id == self.match.host_id and not self.is_for_two
        return self.is_over and (is_host_of_all or self.opponent_of(user_id) is not None)


async def of(uow: UnitOfWork, match: Match) -> Challenge:
    contests = await match_store.contests(uow.db, match)
    if match.rules is not CHALLENGE or not contests:
        raise RefusedError(PlayReason.GONE)
    host, rival = [
        await player_store.get(uow.db, match.server_id, user_id) if user_id else None
        for user_id in (match.host_id, match.rival_id)
    ]
    [contest], sides = contests, await challenge_store.sides(uow.db, match, uow.now)
    phase, stars = match.phase(uow.now), contest.deal.stars
    return Challenge(match, phase, contest.id, stars, contest.is_restricted, host, rival, sides)


async def get(uow: UnitOfWork, server_id: int, match_id: int) -> Challenge:
    return await of(uow, await match_rules.get(uow, server_id, match_id))


async def of_game(uow: UnitOfWork, record: GameRecord) -> Challenge | None:
    contest = record.contest if record.rules is CHALLENGE else None
    match = contest and await match_store.of_contest(uow.db, contest.id)
    return await of(uow, match) if match else None


async def with_tally(uow: UnitOfWork, challenge: Challenge, user_id: int | None) -> Challenge:
    """Somebody who takes no part sees the host's."""
    whose = user_id if user_id and challenge.opponent_of(user_id) else challenge.match.host_id
    if not (whose and (other := challenge.opponent_of(whose))):
        return challenge
    found = await challenge_store.tally(uow.db, other.server_id, whose, other.user_id, uow.now)
    return replace(challenge, tally_of=whose, tally=found)


async def see(app: App, player: Player, match_id: int) -> Challenge:
    uow = app.read()
    return await with_tally(uow, await get(uow, player.server_id, match_id), player.user_id)


async def tally(app: App, player: Player, other_id: int) -> HeadToHead:
    uow = app.slow_read()
    return await challenge_store.tally(uow.db, player.server_id, player.user_id, other_id, uow.now)


async def waiting_for(app: App, player: Player) -> list[Challenge]:
    uow = app.read()
    in_time = uow.now + CHALLENGE.time_limit + CHALLENGE.grace
    unstarted = await challenge_store.unstarted(uow.db, player, in_time, MOST_WAITING)
    return [await of(uow, match) for match in unstarted]


async def recent(app: App, player: Player, most: int) -> list[Challenge]:
    uow = app.read()
    return [await of(uow, match) for match in await challenge_store.recent(uow.db, player, most)]


async def opponents(uow: UnitOfWork, record: GameRecord) -> list[GameRecord]:
    """The ended games that the player of an ended one may watch, the best first."""
    challenge = await of_game(uow, record)
    others = challenge.watched_by(record.user_id) if challenge else []
    games = [await game_store.get(uow.db, side.game_id) for side in others[:_MOST_WATCHED]]
    return [game for game in games if game]
