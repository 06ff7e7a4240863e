"""The page inside Discord."""

from bot.i18n import lazy
from bot.web.words import Words

WORDS: Words = {
    "activityLoggingIn": lazy("Signing in with Discord…"),
    # Translators: Authorize is Discord's own button, so use the name that Discord gives it.
    "activityAwaitingConsent": lazy(
        "Waiting for Discord. If it asks, press Authorize. If not, close this and open it again."
    ),
    "activityRefused": lazy(
        "Discord did not tell the game who you are. To play here, press Authorize when it asks."
    ),
    "activitySilent": lazy("Discord did not answer. Close this, and open it again."),
    "activityUseLink": lazy(
        "You can also play in a browser, by the link that <code>/daily</code> gives you."
    ),
    "activityRaceOffer": lazy("One board for everyone in this Activity"),
    "activityRaceTogether": lazy("Race together"),
    "activityInvited": lazy("{name} has a race for everyone here"),
    "activityInvitedElsewhere": lazy(
        "{name} has a race for everyone here. Join it from {home}.", home=lazy("Home")
    ),
}
