"""Passing a socket's requests to the rules."""

from bot.core.app import App
from bot.core.text import engine_errors
from bot.features.coach import rules as coach_rules
from bot.features.practice import rules as practice_rules
from bot.features.replays import rules as replay_rules
from bot.features.training import lessons
from bot.play.games.held_moves import play_held_moves
from bot.play.games.moves import MoveResult, finish_game, play_moves
from bot.play.games.views import GameView
from bot.play.players.model import Player
from bot.web.errors import Problem
from bot.web.requests import Change, Question
from bot.web.text import replies as page_text
from bot.web.views import coach as coach_views
from bot.web.views.socket import MessageJson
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


async def answer_question(
    app: App, player: Player, game_id: int, question: Question
) -> MessageJson:
    if question == "hint":
        return coach_views.hint(*await coach_rules.hint(app, player, game_id))
    subject = await replay_rules.subject_of_game(app, player, game_id)
    return coach_views.review(await lessons.review(app, player, subject))


def _problem_in(result: MoveResult) -> Problem | None:
    if result.refused:
        return Problem("illegal", engine_errors.explain(result.refused.error))
    return None if result.played else Problem("ended", str(page_text.TOO_LATE))
