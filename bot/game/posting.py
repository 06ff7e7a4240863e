"""The daily post goes out once per server per day.

The intent is stored before the message is sent, and success after. A crash between the two
is tried again; see `nonce` for why that seldom doubles the post.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.game import calendar, daily, seats
from bot.game.arcade import Arcade
from bot.game.seats import Seat
from bot.store import posts, servers
from bot.store.contests import Daily
from bot.store.members import Player
from bot.store.servers import PostFailure

_FIRST_RETRY = timedelta(seconds=30)
_SLOWEST_RETRY = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class DuePost:
    daily: Daily
    channel_id: int
    role_id: int | None

    @property
    def nonce(self) -> str:
        """For a few minutes, Discord answers a repeat with the first message. 25 characters."""
        return f"{self.daily.server_id:x}-{self.daily.date:%Y%m%d}"


async def open_daily(arcade: Arcade, player: Player, *, may_post: bool) -> tuple[Seat, bool]:
    """Seat the player at today's daily. True means that theirs is to be the day's public post."""
    async with arcade.change() as at:
        today = await daily.open_today(at, player.server_id)
        seat = await seats.sit(at, player, await seats.game_in(at, player, today))
        if not may_post or (await servers.get(at.db, player.server_id)).channel_id:
            return seat, False
        post = await posts.get(at.db, today.id)
        if post and (post.sent or at.now < post.attempted_at + _FIRST_RETRY):
            return seat, False
        await posts.record_intent(at.db, today.id, at.now)
        return seat, True


async def record_reply(arcade: Arcade, today: Daily, *, delivered: bool) -> None:
    """If a `/daily`'s post did not go out, the next `/daily` makes it."""
    if delivered:
        await record_sent(arcade, today)
    else:
        async with arcade.change() as at:
            await posts.withdraw_intent(at.db, today.id)


async def due_servers(arcade: Arcade) -> list[int]:
    at = arcade.look()
    return await posts.due_servers(at.db, at.now)


async def claim(arcade: Arcade, server_id: int) -> DuePost | None:
    """Record the intent to post today's board, if it is due, and when to look again."""
    async with arcade.change() as at:
        server = await servers.get(at.db, server_id)
        if server.channel_id is None:
            await posts.set_due(at.db, server_id, None)
            return None
        due_at = calendar.moment_in(await daily.present_day(at, server_id), server.post_minute)
        if at.now < due_at:
            await posts.set_due(at.db, server_id, due_at)
            return None
        today = await daily.open_today(at, server_id)
        post = await posts.get(at.db, today.id)
        if post and post.sent:
            await posts.set_due(at.db, server_id, today.closes_at)
            return None
        await posts.record_intent(at.db, today.id, at.now)
        retry_at = _retry_at(at.now, post.attempts if post else 0)
        await posts.set_due(at.db, server_id, min(retry_at, today.closes_at))
        return DuePost(today, server.channel_id, server.role_id)


async def record_sent(arcade: Arcade, today: Daily) -> None:
    async with arcade.change() as at:
        await posts.record_sent(at.db, today.id, at.now)
        await servers.set_failure(at.db, today.server_id, None)


async def record_failure(arcade: Arcade, today: Daily, error: str) -> None:
    """The post stays due, and `/setup` shows the error."""
    async with arcade.change() as at:
        await servers.set_failure(at.db, today.server_id, PostFailure(error, at.now))


def _retry_at(now: datetime, earlier_attempts: int) -> datetime:
    return now + min(_FIRST_RETRY * (1 << min(earlier_attempts, 8)), _SLOWEST_RETRY)
