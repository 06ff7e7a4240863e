"""The coach's cards and hints, as the page is sent them."""

from bot.features.coach import lesson_text, text
from bot.features.coach.rules import Report
from bot.play.games.views import GameView
from bot.render.marks import Spot
from bot.web.views import Json
from engine import Move
from engine.coach.advice import Hint


def review(report: Report) -> Json:
    return {
        "type": "coach",
        "summary": text.scored(report.record, report.game),
        "cards": [
            {
                "title": card.title,
                "paragraphs": card.text.splitlines(),
                "spots": [_spot(spot) for spot in card.spots],
                "description": text.alt_text(card.spots),
                "number": card.lesson and card.lesson.number,
            }
            for card in text.cards(report.game, report.coaching, report.timing)
        ],
    }


def hint(view: GameView, found: Hint | None) -> Json:
    if found is None:
        return suggestion(view, None, "")
    return suggestion(view, found.move, lesson_text.hint_reason(view.game.board, found))


def suggestion(view: GameView, move: Move | None, words: str) -> Json:
    """A move to mark on the board, for as long as the game stays as it is."""
    return {"type": "hint", "revision": view.record.revision, "move": move, "text": words}


def _spot(spot: Spot) -> Json:
    return {
        "caption": spot.caption,
        "window": spot.window,
        "cells": list(spot.board.digits),
        "marks": [{"mark": mark, "move": move} for mark, move in spot.marks],
        "stranded": [(apple.row, apple.column) for apple in spot.stranded],
    }
