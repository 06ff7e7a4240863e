"""`/help`."""

from functools import partial

from bot.render.lesson import LESSON_BOARD, LESSON_MOVE, draw_lesson
from bot.screens.caller import Caller
from bot.screens.screen import Grid, Picture, Screen
from bot.text import guide, labels


async def help_(caller: Caller) -> Screen:
    picture = Picture(
        "lesson.png",
        guide.lesson_alt_text(LESSON_BOARD, LESSON_MOVE),
        partial(draw_lesson, row_label=labels.ROW, column_label=labels.COLUMN),
        Grid(LESSON_BOARD, marked=LESSON_MOVE),
    )
    return Screen(guide.lesson(LESSON_BOARD, LESSON_MOVE), (picture,))
