"""The daily post goes out once per server per day.

The intent is stored before the message is sent, and success after. A crash between the two, or a
restore, leaves a post in doubt: it is looked for in its channel before it is sent again.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.core.app import App, UnitOfWork
from bot.features.posts import store as post_store
from bot.play.contests import daily
from bot.play.contests import store as contest_store
from bot.play.contests.model import Contest
from bot.play.places import calendar
from bot.play.places import store as place_store
from bot.play.places.model import PostFailure, PostProblem

_FIRST_RETRY = timedelta(seconds=30)
_SLOWEST_RETRY = timedelta(minutes=15)
# A first try any later than this follows an outage.
_ON_TIME = timedelta(minutes=2)
# How far back a post looks for days that no post has told of.
_MOST_DAYS_BACK = 7


@dataclass(frozen=True, slots=True)
class DuePost:
    daily: Contest
    channel_id: int
    role_id: int | None
    # The days, today among them, whose posts may have gone out with no record of it.
    in_doubt: list[Contest]

    @property
    def nonce(self) -> str:
        """For a few minutes, Discord answers a repeat with the first message. 25 characters."""
        return f"{self.daily.server_id:x}-{self.daily.date:%Y%m%d}"


async def claim_as_reply(app: App, server_id: int) -> Contest | None:
    """Today's daily, if the caller's reply is to be its post, as no channel is set for one."""
    if (await place_store.get(app.read().db, server_id)).channel_id:
        return None
    async with app.transaction() as uow:
        today = await daily.open_today(uow, server_id)
        post = await post_store.get(uow.db, today.id)
        if post and (post.sent or uow.now < post.attempted_at + _FIRST_RETRY):
            return None
        await post_store.record_intent(uow.db, today.id, uow.now)
        return today


async def record_reply(app: App, today: Contest, delivered: bool) -> None:
    """If a `/daily`'s post did not go out, the next `/daily` makes it."""
    if delivered:
        await record_sent(app, today)
    else:
        async with app.transaction() as uow:
            await post_store.withdraw_intent(uow.db, today.id)


async def due_servers(app: App) -> list[int]:
    uow = app.read()
    return await post_store.due_servers(uow.db, uow.now)


async def claim(app: App, server_id: int) -> DuePost | None:
    """Record the intent to post today's board, if it is due, and when to look again."""
    async with app.transaction() as uow:
        server = await place_store.get(uow.db, server_id)
        if server.channel_id is None:
            await post_store.set_due(uow.db, server_id, None)
            return None
        due_at = calendar.at_minute(await daily.present_day(uow, server_id), server.post_minute)
        if uow.now < due_at:
            await post_store.set_due(uow.db, server_id, due_at)
            return None
        today = await daily.open_today(uow, server_id)
        post = await post_store.get(uow.db, today.id)
        if post and post.sent:
            await post_store.set_due(uow.db, server_id, today.closes_at)
            return None
        await post_store.record_intent(uow.db, today.id, uow.now)
        retry_at = _retry_at(uow.now, post.attempts if post else 0)
        await post_store.set_due(uow.db, server_id, min(retry_at, today.closes_at))
        in_doubt = [day for day, posted in await days_since_post(uow, today) if not posted]
        if post or uow.now > due_at + _ON_TIME:
            in_doubt.append(today)
        return DuePost(today, server.channel_id, server.role_id, in_doubt)


async def days_since_post(uow: UnitOfWork, today: Contest) -> list[tuple[Contest, bool]]:
    """The last earlier day that had a post, and those opened since, with whether each had one."""
    days: list[tuple[Contest, bool]] = []
    day: Contest | None = today
    while day and len(days) < _MOST_DAYS_BACK:
        before = day.date - calendar.ONE_DAY
        if day := await contest_store.latest(uow.db, today.server_id, today.rules.kind, before):
            post = await post_store.get(uow.db, day.id)
            days.append((day, bool(post and post.sent)))
            if post and post.sent:
                break
    return days[::-1]


async def record_sent(app: App, today: Contest) -> None:
    async with app.transaction() as uow:
        await mark_sent(uow, today, uow.now)


async def mark_sent(uow: UnitOfWork, day: Contest, sent_at: datetime) -> None:
    await post_store.record_sent(uow.db, day.id, sent_at)
    await place_store.set_failure(uow.db, day.server_id, None)


async def record_failure(app: App, today: Contest, problem: PostProblem) -> None:
    """The post stays due, and `/setup` shows the problem."""
    async with app.transaction() as uow:
        await place_store.set_failure(uow.db, today.server_id, PostFailure(problem, uow.now))


def _retry_at(now: datetime, earlier_attempts: int) -> datetime:
    return now + min(_FIRST_RETRY * (1 << min(earlier_attempts, 8)), _SLOWEST_RETRY)
