"""Who is playing, and their settings."""

from bot.core.text import labels
from bot.i18n import lazy
from bot.web.words import Words

_ANOTHER_BROWSER = lazy("Use another browser")

WORDS: Words = {
    "accountLabel": lazy("{name}: settings"),
    "playingAs": lazy("Playing as {name}"),
    "signOut": lazy("Sign out"),
    "signedOut": lazy("You are not signed in"),
    "signedOutDetail": lazy("You have signed out. Your games are safe."),
    "signInTitle": lazy("Sign in from Discord"),
    "signInSteps": lazy(
        "In Discord, press “{play}” on the day's post or use <code>/daily</code>. "
        "Then press “{drag}” or “{page}” in the reply.",
        play=labels.PLAY,
        drag=labels.DRAG,
        page=labels.OPEN_PAGE,
    ),
    "signInElsewhere": lazy(
        "If that opens a different browser, press your name there, then “{another}”, "
        "and paste the link into this one's address bar.",
        another=_ANOTHER_BROWSER,
    ),
    "carryOnAs": lazy("Carry on as {name}"),
    "otherPlayer": lazy("Play as somebody else?"),
    "switchPlayer": lazy("Switch player"),
    "place": lazy("Server or chat"),
    "anotherBrowser": _ANOTHER_BROWSER,
    "copyLink": lazy("Copy link"),
    "linkToCopy": lazy("Copy this link, and paste it into the other browser's address bar."),
    "linkCopied": lazy("Copied. Paste it into the other browser's address bar."),
    "linkIsYours": lazy("It signs in one browser as you, so give it to nobody else."),
    "sound": lazy("Sound"),
    "vibration": lazy("Vibration"),
    "coordinates": lazy("Coordinates on the board"),
    "theme": lazy("Theme"),
    "themeSystem": lazy("Automatic"),
    "themeLight": lazy("Light"),
    "themeDark": lazy("Dark"),
}
