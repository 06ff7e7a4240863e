"""Challenges."""

from bot.features.matches import challenge_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "challenge": challenge_text.BUTTON,
    "challenges": challenge_text.SWITCH,
    "aboutChallenges": lazy("You play now, and a friend later"),
    "newChallenge": challenge_text.NEW,
    "challengeEveryone": lazy("Challenge everyone here"),
    "orOnePlayer": lazy("Or just one player"),
    "findPlayer": lazy("Find a player"),
    "noRivals": lazy("Nobody is listed. A player appears here once they have played."),
    "yourChallenges": lazy("Your challenges"),
    "takeChallenges": lazy("Let others challenge me"),
    "decline": challenge_text.DECLINE,
    "cancelChallenge": challenge_text.CANCEL,
    "seeChallenge": lazy("View"),
    "watchBoth": lazy("Watch both games"),
}
