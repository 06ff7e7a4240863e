"""Practice: any board but an open contest's, with undo, and never on a leaderboard."""

from datetime import timedelta

from bot.game import daily, dealing, moving, seats
from bot.game.allowance import LIGHT_SECONDS
from bot.game.arcade import Arcade, Moment
from bot.game.refusals import RefusedError, Why, require_at_most_one, require_between
from bot.game.seats import Seat
from bot.store import contests, games, servers
from bot.store.boards import Deal
from bot.store.games import GameRecord
from bot.store.members import Player
from engine import Game
from engine.difficulty import MOST_STARS

ORIGINAL_TIME = timedelta(seconds=120)


async def begin(
    arcade: Arcade,
    player: Player,
    *,
    stars: int | None = None,
    seed: str | None = None,
    day: str | None = None,
) -> Seat:
    """A new game on a random board, one of a grade, a seed's or a closed day's."""
    require_at_most_one(stars=stars, seed=seed, day=day)
    arcade.charge(player.user_id, LIGHT_SECONDS)
    if stars is not None:
        require_between("stars", stars, 0, MOST_STARS)
    if day is not None:
        seed = (await daily.named(arcade, player.server_id, day)).deal.seed
    seed = dealing.practice_seed(stars) if seed is None else dealing.check_seed(seed)

    async with arcade.change() as at:
        await servers.ensure(at.db, player.server_id)
        deal = await dealing.deal(at.db, seed)
        await require_uncontested(at, deal)
        game_id = await games.add(at.db, player.server_id, player.user_id, deal, None)
        return await seats.sit(at, player, await seats.own_game(at, player, game_id))


async def undo(
    arcade: Arcade, player: Player, game_id: int, *, revision: int | None = None
) -> Seat:
    async with arcade.change() as at:
        record = await _own_practice(at, player, game_id, revision)
        if seats.has_closed(record, at.now):
            raise RefusedError(Why.TIME_UP)
        game = Game.replay(record.deal.board, record.moves[:-1])
        return await moving.save(at, player, record, game)


async def restart(
    arcade: Arcade,
    player: Player,
    game_id: int,
    *,
    timed: bool | None = None,
    revision: int | None = None,
) -> Seat:
    """Back to the full board, against the clock if `timed`; by default, if it was before."""
    async with arcade.change() as at:
        record = await _own_practice(at, player, game_id, revision)
        if timed is None:
            timed = record.ends_at is not None
        clock = ORIGINAL_TIME if timed else timedelta()
        return await moving.save(at, player, record, Game.replay(record.deal.board), clock=clock)


async def require_uncontested(at: Moment, deal: Deal) -> None:
    if await contests.board_is_contested(at.db, deal, at.now):
        raise RefusedError(Why.BOARD_IN_CONTEST)


async def _own_practice(
    at: Moment, player: Player, game_id: int, revision: int | None
) -> GameRecord:
    record = await seats.own_game(at, player, game_id, revision)
    if record.contest:
        raise RefusedError(Why.PRACTICE_ONLY)
    return record
