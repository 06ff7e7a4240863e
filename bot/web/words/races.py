"""A lobby, and a race."""

from bot.core.text import labels
from bot.i18n import lazy, lazy_ngettext
from bot.web.words import Words

WORDS: Words = {
    "players": lazy("Players"),
    "lobby": lazy("Waiting for the host to start"),
    "lobbyWaitingFor": lazy("Waiting for {name} to start"),
    "lobbyAsHost": lazy("Start when everyone is here"),
    "lobbyDetail": lazy_ngettext(
        "A {count}-minute race. Drag a box around apples that add up to 10. Most apples wins.",
        "A {count}-minute race. Drag a box around apples that add up to 10. Most apples wins.",
    ),
    "howToJoin": lazy("Others in your group can join from their home screen."),
    "length": lazy("Length of the race"),
    "join": labels.JOIN,
    "leave": labels.LEAVE,
    "cancelRace": lazy("Cancel race"),
    "start": labels.START,
    "raceStarted": lazy("{race} has started!"),
    "goToRace": lazy("Go to the race"),
    "getReady": lazy("Get ready"),
    "go": lazy("Go!"),
    "raceRunning": lazy("This race is under way"),
    "raceOver": lazy("This race is over"),
    "lobbyExpired": lazy("Nobody started this race"),
    "lobbyCancelled": lazy("This race was called off"),
}
