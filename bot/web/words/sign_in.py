"""Who is playing, and their settings."""

from bot.core.text import labels
from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "accountLabel": lazy("{name}: settings"),
    "playingAs": lazy("Playing as {name}"),
    "notForSharing": lazy("Your link is not for sharing: whoever has it can play as you."),
    "signOut": lazy("Sign out"),
    "signedOut": lazy("You are not signed in"),
    "signedOutDetail": lazy(
        "Your games are safe. To come back, use <code>/daily</code> or <code>/practice</code> "
        "in Discord and press {drag}.",
        drag=labels.DRAG,
    ),
    "useEarlierLink": lazy("Carry on with my other link"),
    "sound": lazy("Sound"),
    "vibration": lazy("Vibration"),
    "coordinates": lazy("Coordinates on the board"),
    "theme": lazy("Theme"),
    "themeSystem": lazy("Automatic"),
    "themeLight": lazy("Light"),
    "themeDark": lazy("Dark"),
}
