"""Training, and its puzzles."""

from bot.features.training import puzzle_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "training": puzzle_text.TRAINING,
    "aboutTraining": lazy("Five minutes to learn what a score depends on. Nothing here is ranked."),
    "train": lazy("Train"),
    "nextPuzzle": lazy("Next puzzle"),
    "seeAnswer": lazy("See the answer"),
}
