"""The board."""

from bot.core.text import labels
from bot.i18n import lazy, lazy_ngettext
from bot.web.words import Words

WORDS: Words = {
    "rule": lazy("Drag a box around apples that add up to 10."),
    "ruleOneAttempt": lazy("Drag a box around apples that add up to 10. One attempt, no undo."),
    "wrongSum": lazy("That adds up to {sum}. A box must add up to 10."),
    "closingSoon": lazy_ngettext(
        "This board closes in {count} minute.", "This board closes in {count} minutes."
    ),
    "board": lazy("Apples, 10 rows of 17"),
    "cell": lazy("{digit}, {name}"),
    "emptyCell": lazy("empty, {name}"),
    "corner": lazy("Corner at {name}. Choose the opposite one."),
    "sum": lazy("Sum {sum}"),
    "cleared": lazy("Cleared {count}. Score {score}."),
    "score": lazy("Score"),
    "scores": lazy("Scores"),
    "timeLeft": lazy("Time left"),
    "undo": labels.UNDO,
    "hint": labels.HINT,
    "hinted": lazy("Try {from} to {to}."),
    "restart": labels.RESTART,
    "clock": lazy("120 s"),
    "finish": labels.FINISH,
    "keepPlaying": labels.KEEP_PLAYING,
    "confirmFinish": lazy("Finish now?"),
    "confirmFinishDetail": lazy("Your score stands as it is."),
    "confirmFinishRanked": lazy("You have one attempt at this board. Your score stands as it is."),
    "confirmRestart": lazy("Start this board again?"),
    "confirmRestartDetail": lazy("Your moves will be taken back."),
}
