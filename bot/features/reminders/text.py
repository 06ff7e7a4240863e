"""What `/remind` and its direct messages say."""

from bot.features.reminders.model import MOST_UNANSWERED, Reminder
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest

REMINDERS_STOPPED = lazy("No more reminders for that server.")
LAST_REMINDER = lazy(
    "This is your last reminder, as you haven't played for a while. "
    "<code>/remind</code> in that server starts them again."
)


def nudge(today: Contest, server_name: str) -> Markup:
    return markup.lines(
        _(
            "🍎 You asked to be reminded: you haven't played in {server} today.",
            server=markup.literal(str(server_name)),
        ),
        markup.dotted(board_text.heading(today), board_text.closing(today)),
        _("Use <code>/daily</code> there to play."),
    )


def left_server(server_name: str) -> Markup:
    return _(
        "You are no longer in {server}, so I have stopped your reminders for it.",
        server=markup.literal(server_name),
    )


def reminder(chosen: Reminder | None, zone: str) -> Markup:
    if chosen is None:
        return _("You have no reminder here. <code>/remind time:20:00</code> sets one.")
    if chosen.has_lapsed:
        return ngettext(
            "Your reminders have stopped, because {count} went unanswered. "
            "<code>/remind time:20:00</code> starts them again.",
            "Your reminders have stopped, because {count} in a row went unanswered. "
            "<code>/remind time:20:00</code> starts them again.",
            MOST_UNANSWERED,
        )
    if chosen.due_at is None:
        return _(
            "Your reminder is paused, because I could not send you a direct message. "
            "Allow them from this server, then set it again."
        )
    return _(
        "⏰ I'll send you a direct message at {time} ({zone}) on days when you haven't played yet.",
        time=formats.wall_time(chosen.minute),
        zone=markup.code(zone),
    )
