"""What `play` calls of the daily post."""

from bot.core.app import UnitOfWork
from bot.features.posts import edits
from bot.features.posts import store as post_store
from bot.play.contests.model import Contest
from bot.play.feature import Feature


async def _has_posted(uow: UnitOfWork, contest: Contest) -> bool:
    return await post_store.get(uow.db, contest.id) is not None


async def _correct(uow: UnitOfWork, contest: Contest) -> None:
    if contest.rules.keeps_daily_hours:
        await edits.correct(uow, contest.server_id, contest.date)


POSTS = Feature(
    tidy=edits.rest_closed,
    on_strike=_correct,
    on_unrank=lambda uow, server_id, _user_id: edits.correct(uow, server_id),
    has_posted=_has_posted,
)
