"""A player at a game: whose it is, whether it is still open, and which one is selected."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.game.arcade import Arcade, Moment
from bot.game.refusals import RefusedError, Why
from bot.store import games, members, personal, scores, servers
from bot.store.boards import Deal
from bot.store.contests import Contest, Daily
from bot.store.games import GameRecord
from bot.store.members import Display, Player, Selection
from engine import Game


class Rank(NamedTuple):
    place: int
    players: int
    is_final: bool


@dataclass(frozen=True, slots=True)
class Seat:
    """One player's game as they should see it. `rank` is known once they are done."""

    record: GameRecord
    game: Game
    closed: bool
    rank: Rank | None
    display: Display

    @property
    def is_over(self) -> bool:
        return self.closed or self.record.finished


def has_closed(record: GameRecord, now: datetime) -> bool:
    return record.closes_at is not None and now >= record.closes_at


def has_ended(record: GameRecord, now: datetime) -> bool:
    return record.finished or has_closed(record, now)


async def seat_at(at: Moment, record: GameRecord, game: Game | None = None) -> Seat:
    """Pass `game` when it is at hand, to save replaying the record."""
    contest = record.contest
    closed = has_closed(record, at.now)
    rank = None
    counts = (record.score or not isinstance(contest, Daily)) and not record.struck
    if contest and counts and (closed or record.finished):
        above, players, playing = await scores.count_above(at.db, contest, record.score)
        rank = Rank(above + 1, players, closed or not (playing or isinstance(contest, Daily)))
    return Seat(
        record=record,
        game=game or record.replay(),
        closed=closed,
        rank=rank,
        display=await members.display(at.db, record.user_id),
    )


async def own_game(
    at: Moment, player: Player, game_id: int, revision: int | None = None
) -> GameRecord:
    """The only way to a game by its id: it must be this player's, and must have begun.

    A request that names the `revision` it was made on is refused once the game has moved on.
    So a retry plays once, and nothing lands on a board that the player has not seen.
    """
    record = await games.get(at.db, game_id)
    if record is None:
        raise RefusedError(Why.GONE)
    if (record.server_id, record.user_id) != (player.server_id, player.user_id):
        raise RefusedError(Why.NOT_YOUR_GAME)
    if record.contest and at.now < record.contest.opens_at:
        if isinstance(record.contest, Daily):
            raise RefusedError(Why.CLOCK_BEHIND, now=at.now, opened=record.contest.opens_at)
        raise RefusedError(Why.RACE_NOT_BEGUN)
    if revision is not None and revision != record.revision:
        raise RefusedError(Why.OVERTAKEN)
    return record


async def game_in(at: Moment, player: Player, contest: Contest) -> GameRecord:
    """The player's one attempt at an open contest, begun now if need be."""
    game_id = await games.id_in_contest(at.db, contest.id, player.user_id)
    if game_id is None:
        game_id = await begin_attempt(at, player, contest.deal, contest.id)
    return await own_game(at, player, game_id)


async def begin_attempt(at: Moment, player: Player, deal: Deal, contest_id: int) -> int:
    if await personal.has_spent_attempt(at.db, contest_id, player.user_id):
        raise RefusedError(Why.ATTEMPT_SPENT)
    return await games.add(at.db, player.server_id, player.user_id, deal, contest_id)


async def select(at: Moment, player: Player, game_id: int) -> None:
    """Make this the game that `/move` plays on."""
    await members.remember(at.db, player, Selection(game_id, at.now))


async def sit(at: Moment, player: Player, record: GameRecord) -> Seat:
    await select(at, player, record.id)
    return await seat_at(at, record)


async def look_at(arcade: Arcade, player: Player, game_id: int) -> Seat:
    at = arcade.look()
    return await seat_at(at, await own_game(at, player, game_id))


async def resume(arcade: Arcade, player: Player, game_id: int) -> Seat:
    async with arcade.change() as at:
        return await sit(at, player, await own_game(at, player, game_id))


async def display_of(arcade: Arcade, player: Player) -> Display:
    return await members.display(arcade.look().db, player.user_id)


async def choose_display(
    arcade: Arcade, player: Player, text_board: bool | None, portrait: bool | None
) -> Display:
    """Change the settings that are given. They follow the player to every server."""
    async with arcade.change() as at:
        before = await members.display(at.db, player.user_id)
        after = Display(
            before.text_board if text_board is None else text_board,
            before.portrait if portrait is None else portrait,
        )
        if after != before:
            await servers.ensure(at.db, player.server_id)
            await members.remember(at.db, player)
            await members.set_display(at.db, player.user_id, after)
        return after
