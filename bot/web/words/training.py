"""Training: puzzles, lessons that come back, and spotting."""

from bot.features.training import puzzle_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "training": puzzle_text.TRAINING,
    "aboutTraining": lazy("Five minutes of puzzles and drills"),
    "train": lazy("Train"),
    "nextPuzzle": lazy("Next puzzle"),
    "seeAnswer": lazy("See the answer"),
    "weighingMove": lazy("The coach is weighing your move…"),
    "nextLesson": lazy("Next lesson"),
    "backToTraining": lazy("Back to Training"),
    "noLessonDue": lazy("No lesson is waiting. They come back a day after you review a game."),
    "findTheMove": lazy("Find the one box that adds up to 10."),
    "skipPosition": lazy("Show me, and skip"),
    "countingFinds": lazy("Counting your moves…"),
    "findsLost": lazy("Some moves did not reach the bot in time, and were not counted."),
    "anotherMinute": lazy("Another minute"),
    "drillIt": lazy("Drill it in Spotting"),
}
