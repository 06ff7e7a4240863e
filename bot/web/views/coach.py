"""The coach's cards and hints, as the page is sent them."""

from collections.abc import Sequence
from typing import TypedDict

from bot.features.coach import lesson_text, text
from bot.features.coach.rules import Report
from bot.play.games.views import GameView
from bot.render.marks import Mark, Spot
from bot.web.views.games import CellsJson, HeadingJson, MoveJson, heading
from engine.coach.advice import Hint


class SpotJson(TypedDict):
    caption: str
    # The part of the board that is shown.
    window: MoveJson
    cells: CellsJson
    marks: Sequence[tuple[Mark, MoveJson]]
    # Each is a row and a column.
    stranded: list[tuple[int, int]]


class FaceJson(TypedDict):
    paragraphs: list[str]
    spots: list[SpotJson]
    # Of the spots, for a screen reader.
    description: str


class CardJson(FaceJson):
    title: str
    # What a lesson shows until its answer is asked for.
    question: FaceJson | None
    # The move that can be tried again.
    number: int | None


class ReviewJson(HeadingJson):
    revision: int
    summary: str
    cards: list[CardJson]


class HintJson(TypedDict):
    revision: int
    move: MoveJson | None
    text: str


def review(report: Report) -> ReviewJson:
    return {
        **heading(report.record),
        "revision": report.record.revision,
        "summary": text.scored(report.record, report.game),
        "cards": [
            {
                **_face(card),
                "title": card.title,
                "question": _face(text.as_question(card, card.lesson)) if card.lesson else None,
                "number": card.lesson.number if card.lesson else None,
            }
            for card in text.cards(report)
        ],
    }


def hint(view: GameView, found: Hint | None) -> HintJson:
    """A move to mark on the board, for as long as the game stays as it is."""
    words = lesson_text.hint_reason(view.game.board, found) if found else ""
    move = found.move if found else None
    return {"revision": view.record.revision, "move": move, "text": words}


def _face(card: text.Card) -> FaceJson:
    return {
        "paragraphs": card.text.splitlines(),
        "spots": list(map(spot_of, card.spots)),
        "description": text.alt_text(card.spots),
    }


def spot_of(spot: Spot) -> SpotJson:
    return {
        "caption": spot.caption,
        "window": spot.window,
        "cells": list(spot.board.digits),
        "marks": spot.marks,
        "stranded": [(apple.row, apple.column) for apple in spot.stranded],
    }
