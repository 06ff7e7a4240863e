"""What `play` calls of the daily post."""

from bot.core.app import UnitOfWork
from bot.features.posts import edits
from bot.features.posts import store as post_store
from bot.play.contests.model import Contest
from bot.play.feature import Feature


async def _has_posted(uow: UnitOfWork, contest: Contest) -> bool:
    return await post_store.get(uow.db, contest.id) is not None


POSTS = Feature(tidy=edits.forget_closed, has_posted=_has_posted)
