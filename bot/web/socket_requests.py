"""Passing a socket's requests to the rules."""

from bot.core.app import App
from bot.core.text import engine_errors
from bot.features.practice import rules as practice_rules
from bot.play.games.held_moves import play_held_moves
from bot.play.games.moves import MoveResult, finish_game, play_moves
from bot.play.games.views import GameView
from bot.play.players.model import Player
from bot.web.errors import Problem
from bot.web.requests import Change
from bot.web.text import replies as page_text
from engine import Move


async def make_change(
    app: App, player: Player, game_id: int, change: Change
) -> tuple[GameView, Problem | None]:
    """The game afterwards, which is on disk by then, and why a move was not played."""
    game, revision = (app, player, game_id), change.revision
    match change.what:
        case Move() as move:
            result = await play_moves(app, player, [move], game_id, revision=revision)
            return result.view, _problem_in(result)
        case list(held):
            result = await play_held_moves(*game, held, revision=revision)
            return result.view, _problem_in(result)
        case "finish":
            return await finish_game(*game, revision=revision), None
        case "undo":
            return await practice_rules.undo(*game, revision=revision), None
        case "restart" | "clock-on" | "clock-off":
            timed = {"restart": None, "clock-on": True, "clock-off": False}[change.what]
            return await practice_rules.restart(*game, timed=timed, revision=revision), None


def _problem_in(result: MoveResult) -> Problem | None:
    if result.refused:
        return Problem("illegal", engine_errors.explain(result.refused.error))
    return None if result.played else Problem("ended", str(page_text.TOO_LATE))
