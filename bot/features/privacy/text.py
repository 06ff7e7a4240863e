"""`/mydata`."""

from datetime import datetime

from bot.features.privacy.model import Operator
from bot.i18n import Markup, _, formats, lazy, markup

_LONGEST_CONTACT = 200

_WHAT_IS_STORED = lazy(
    "🔒 <b>Your data</b>\n"
    "I keep your Discord id and name, your games with the time of each move, your races, "
    "challenges, events and training, your skill, settings and reminders, when you last used each "
    "browser and group chat, and whether an admin has unranked you. I read no messages.\n"
    "Others see your scores, and a timed game's second by second, unless you turn your ghost off. "
    "They can watch your moves only in a contest that you won, or a challenge that they played.\n"
    "A server's data is erased 30 days after I am removed from it, and a group's after a year "
    "unused."
)
EXPORTED = lazy("Everything that I store about you, from every server.")
SIGNED_OUT = lazy(
    "You are signed out of every browser, and every link that I have given you has ended. "
    "<code>/daily</code> gives you a new one."
)
CONFIRM_ERASE = lazy(
    "<b>Delete all your games, scores, streaks and settings, in every server?</b> "
    "This cannot be undone. It gives no second attempt at a board that is still open, "
    "and if an admin has unranked you, that stays."
)
POSTS_STAY = lazy(
    "Your name will leave today's and yesterday's posts. Older posts, race results and cards that "
    "you shared stay in Discord, unless a moderator deletes them."
)
_ERASED = lazy(
    "Your data is deleted. If you had played a board that is still open, "
    "I remember just that until it closes."
)


def about(operator: Operator) -> Markup:
    url, contact = operator.privacy_url, operator.contact
    return markup.lines(
        _WHAT_IS_STORED,
        url and _("Privacy policy: {address}", address=markup.address(url)),
        contact and _("Contact: {contact}", contact=markup.literal(contact, _LONGEST_CONTACT)),
    )


def erased(copies_expire_at: datetime) -> Markup:
    copies = _(
        "My own backups of it expire by {time}, and restoring one does not bring it back.",
        time=formats.at_time(copies_expire_at),
    )
    return markup.lines(_ERASED, copies)
