"""Pacers and ghosts, and whether a timed game can be a personal best."""

from bot.features.pacers import text as pacer_text
from bot.features.records import text as record_text
from bot.features.rivals import text as rival_text
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "pacer": pacer_text.PACER,
    "aboutPacers": pacer_text.ABOUT,
    "myLevel": pacer_text.MY_LEVEL,
    "noPacer": pacer_text.NO_PACER,
    "raceTheGhosts": rival_text.RACE_THE_GHOSTS,
    "canBeBest": lazy("It can be a personal best, with no undo, hint or restart."),
    "starsAreNoBest": lazy("With the stars chosen, it cannot be a personal best."),
    "cannotBeBest": lazy("This game cannot be a personal best."),
    "whatIsABest": record_text.NOT_A_BEST,
}
