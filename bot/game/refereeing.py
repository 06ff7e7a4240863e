"""What an admin can do about a doubtful score: see when its moves came, and strike it."""

from dataclasses import dataclass
from datetime import datetime

from bot.game import changes, daily, racing
from bot.game.arcade import Arcade, Moment
from bot.game.refusals import RefusedError, Why, require_at_most_one
from bot.store import games, members
from bot.store.contests import Contest, Daily


@dataclass(frozen=True, slots=True)
class Audit:
    """It holds when the moves came and not what they were: an admin may be a rival too."""

    game_id: int
    name: str
    contest: Contest
    score: int
    struck: bool
    move_times: list[datetime]


async def audit(
    arcade: Arcade, server_id: int, user_id: int, day: str | None, race: int | None
) -> Audit:
    require_at_most_one(day=day, race=race)
    if race is None:
        contest: Contest = await daily.named(arcade, server_id, day)
    else:
        contest = await racing.numbered(arcade, server_id, race)
    at = arcade.look()
    game_id = await games.id_in_contest(at.db, contest.id, user_id)
    if game_id is None or at.now < contest.opens_at:
        raise RefusedError(Why.NO_SUCH_GAME)
    return await _audit(at, server_id, game_id)


async def set_struck(arcade: Arcade, server_id: int, game_id: int, struck: bool) -> Audit:
    """Ranks, totals, wins and streaks follow. The game itself is never edited."""
    async with arcade.change() as at:
        contest = (await _audit(at, server_id, game_id)).contest
        summarised = contest if isinstance(contest, Daily) and contest.summarised else None
        if summarised:
            await daily.withdraw(at, summarised)
        await games.set_struck(at.db, game_id, struck)
        if summarised:
            await daily.summarise(at, summarised)
        at.changed.add(changes.races_in(server_id))
        return await _audit(at, server_id, game_id)


async def _audit(at: Moment, server_id: int, game_id: int) -> Audit:
    record = await games.get(at.db, game_id)
    member = record and await members.get(at.db, server_id, record.user_id)
    if not (record and member and record.contest and record.server_id == server_id):
        raise RefusedError(Why.GONE)
    times = await games.move_times(at.db, game_id)
    return Audit(game_id, member.name, record.contest, record.score, record.struck, times)
