"""Looking back: a player's past games, and the way from one leaderboard to the next."""

from datetime import date

from bot.core.app import App
from bot.features.history import store as history_store
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period, first_and_last
from bot.play.games.views import GameView, view_game
from bot.play.players.model import Player

GAMES_PER_PAGE = 20


async def past_games(app: App, player: Player, before: int | None) -> tuple[list[GameView], bool]:
    """One page of the player's games, newest first, and whether there are more."""
    ids = await history_store.played_game_ids(app.read().db, player, before, GAMES_PER_PAGE + 1)
    views = [await view_game(app, player, game_id) for game_id in ids[:GAMES_PER_PAGE]]
    return views, len(ids) > GAMES_PER_PAGE


async def dates_around(
    app: App, period: Period, anchor: Contest
) -> tuple[date | None, date | None]:
    """The nearest days with a contest of the same kind, before the period and after it."""
    uow, dates = app.slow_read(), first_and_last(period, anchor.date)
    return await history_store.dates_around(
        uow.db, anchor.server_id, anchor.rules.kind, dates, uow.now
    )
