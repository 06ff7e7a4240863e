"""A player's past games."""

from bot.core.app import App
from bot.features.history import store as history_store
from bot.play.games.views import GameView, view_game
from bot.play.players.model import Player

GAMES_PER_PAGE = 20


async def past_games(app: App, player: Player, before: int | None) -> tuple[list[GameView], bool]:
    """One page of the player's games, newest first, and whether there are more."""
    ids = await history_store.played_game_ids(app.read().db, player, before, GAMES_PER_PAGE + 1)
    views = [await view_game(app, player, game_id) for game_id in ids[:GAMES_PER_PAGE]]
    return views, len(ids) > GAMES_PER_PAGE
