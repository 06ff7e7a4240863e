"""When a day's post is edited to show its scores.

Discord rations edits to a message that is over an hour old, and does not publish the ration. Such
a post is edited seldom, and says how old its scores are.
"""

from datetime import UTC, date, datetime, timedelta

from bot.core.app import App, UnitOfWork
from bot.features.posts import edit_store
from bot.features.posts.model import SentMessage, StalePost
from bot.features.posts.rules import mark_sent
from bot.play.contests.model import Contest

# Short of the hour, as our clock and Discord's may differ.
OLD_AFTER = timedelta(minutes=55)
NEW_POST_GAP = timedelta(seconds=30)
OLD_POST_GAP = timedelta(minutes=15)
_SLOWEST_RETRY = timedelta(hours=4)
# Long enough for the last edit, and for an erasure on the following day.
_EDITED_AFTER_CLOSING = timedelta(days=1)
# About a week of tries. Tries are counted instead of time, so that an outage uses none up.
_MOST_FAILURES = 45
_EVER = datetime.fromtimestamp(0, UTC)

# Every round takes at most this many posts, over all servers: five a second, and one old one.
ROUND_SECONDS = 5
_MOST_POSTS, _MOST_OLD_POSTS = 25, 5


def is_old(post: StalePost, now: datetime) -> bool:
    return now - post.sent_at >= OLD_AFTER


async def follow(
    app: App,
    day: Contest,
    role_id: int | None,
    digest: str,
    message: SentMessage,
    sent_at: datetime | None = None,
) -> None:
    """Record this message as the day's post, and keep it up to date from now on.

    One that was sent earlier and has only now been found is edited at once, as a restore leaves
    its buttons leading nowhere.
    """
    async with app.transaction() as uow:
        await mark_sent(uow, day, min(sent_at or uow.now, uow.now))
        edit_at = uow.now if sent_at else uow.now + NEW_POST_GAP
        await edit_store.add(uow.db, day.id, message, role_id, digest, edit_at)


async def next_round(app: App) -> list[StalePost]:
    """The stale posts whose turn has come. Each is put off as if its edit will fail."""
    uow = app.slow_read()
    old_by = uow.now - OLD_AFTER
    posts = await edit_store.stale(uow.db, uow.now, (_EVER, old_by), _MOST_OLD_POSTS)
    posts += await edit_store.stale(uow.db, uow.now, (old_by, uow.now), _MOST_POSTS - len(posts))
    if posts:
        async with app.transaction() as uow:
            for post in posts:
                failures = post.failures + 1
                wait = min(_gap(post, uow.now) * (1 << min(failures, 10)), _SLOWEST_RETRY)
                await edit_store.put_off(uow.db, post.contest_id, uow.now + wait, failures)
    return posts


async def record_shown(app: App, post: StalePost, digest: str) -> None:
    """The message now says what `digest` stands for, whether or not that took an edit."""
    async with app.transaction() as uow:
        gap = NEW_POST_GAP if digest == post.digest else _gap(post, uow.now)
        await edit_store.set_shown(uow.db, post.contest_id, digest, post.revision)
        await edit_store.put_off(uow.db, post.contest_id, uow.now + gap, failures=0)


async def record_deleted(app: App, post: StalePost) -> None:
    """It is not posted again: somebody wanted it gone, and there is one post a day."""
    async with app.transaction() as uow:
        await edit_store.remove(uow.db, post.contest_id)


async def correct(uow: UnitOfWork, server_id: int, since: date = date.min) -> None:
    """Any later post may hold a recap, a champion or a personal best that has changed.

    Each is worked out again, and edited only if it differs. They are spread out, so that a year of
    one server's posts does not hold up the other servers'.
    """
    gap = timedelta(seconds=ROUND_SECONDS)
    await edit_store.watch_again(uow.db, server_id, since, uow.now, gap, OLD_POST_GAP)


async def rest_closed(app: App) -> None:
    """A post that is owed an edit is watched until it has had it, however long the bot was away."""
    async with app.transaction() as uow:
        closed_by = uow.now - _EDITED_AFTER_CLOSING
        await edit_store.rest_closed(uow.db, uow.now, closed_by, _MOST_FAILURES)


def _gap(post: StalePost, now: datetime) -> timedelta:
    return OLD_POST_GAP if is_old(post, now) else NEW_POST_GAP
