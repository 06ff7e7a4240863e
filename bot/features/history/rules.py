"""A player's past games."""

from typing import NamedTuple

from bot.core.app import App
from bot.features.history import store as history_store
from bot.features.history.store import Played
from bot.play.games.views import GameView, view_game
from bot.play.players.model import Player

GAMES_PER_PAGE = 20


class PastGame(NamedTuple):
    view: GameView
    played: Played


async def past_games(app: App, player: Player, before: int | None) -> tuple[list[PastGame], bool]:
    """One page of the player's games, the last played first, and whether there are more."""
    found = await history_store.played(app.slow_read().db, player, before, GAMES_PER_PAGE + 1)
    page = found[:GAMES_PER_PAGE]
    games = [PastGame(await view_game(app, player, each.game_id), each) for each in page]
    return games, len(found) > GAMES_PER_PAGE
