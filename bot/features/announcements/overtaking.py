"""Telling a player, once, who has passed them since they played."""

from datetime import timedelta

from bot.core.app import App
from bot.features.announcements import store as announcement_store
from bot.features.announcements.model import Overtaking
from bot.play.contests import store as contest_store
from bot.play.players.model import Player
from bot.play.scores import store as score_store

_STILL_NEWS = timedelta(days=7)


async def take_news(app: App, player: Player) -> list[Overtaking]:
    """Of the player's latest game of each scheduled kind. What is returned counts as told."""
    uow, news = app.slow_read(), []
    for own in await announcement_store.latest_games(uow.db, player, uow.now - _STILL_NEWS):
        contest = await contest_store.get(uow.db, player.server_id, own.contest_id)
        if contest is None:
            continue
        passers = await announcement_store.passers(uow.db, own, contest, uow.now)
        # It falls after a strike or an erasure, or when the player plays on.
        untold = len(passers) - own.passers_told
        if untold:
            async with app.transaction() as writing:
                await announcement_store.set_passers_told(writing.db, own.id, len(passers))
        if untold > 0:
            above, _ = await score_store.count_above(uow.db, contest, own.score)
            news.append(Overtaking(contest, own.score, passers[0], untold - 1, above + 1))
    return news
