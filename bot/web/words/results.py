"""A result."""

from bot.core.text import labels
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "result": lazy("Result"),
    "seeBoard": lazy("See the board"),
    "share": labels.SHARE,
    "copyByHand": lazy("Copy this, and paste it where you like."),
    "reviewLater": lazy("The review opens {time}, when this board closes."),
    "othersRacing": lazy("Others are still racing. The review and the rematch come at the end."),
    "playGame": lazy("Play {game}"),
    "continueGame": lazy("Continue {game}"),
    "more": lazy("More"),
    "joinGame": lazy("Join {game}"),
    "rematch": labels.REMATCH,
    "joinRematch": lazy("Join the rematch"),
}
