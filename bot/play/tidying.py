"""Deleting what has expired."""

from bot.core.app import App
from bot.play.feature import call_each
from bot.play.players import data_store


async def forget_expired(app: App) -> None:
    async with app.transaction() as uow:
        await data_store.forget_spent_attempts(uow.db, uow.now)
    await call_each(lambda feature: feature.tidy, app)
