"""The day's post, and why it could not be sent."""

from collections.abc import Sequence
from datetime import datetime

from bot.core.permissions import Permission, permission_names
from bot.core.text import labels
from bot.features.leaderboards.model import PAGE_SIZE
from bot.features.posts.recap_text import Scores
from bot.features.posts.recaps import DayReport
from bot.features.sprint.text import on_post
from bot.i18n import Markup, _, lazy, markup
from bot.play.boards import text as board_text
from bot.play.places.model import PostCause, PostProblem

POSTED = lazy("Posted for everyone.")
# Discord's 2,000, less room for the "as of".
_LONGEST_POST = 1900
# A server that has played for this many days running no longer needs the rules on every post.
_DAYS_EXPLAINED = 3


def daily_post(report: DayReport, role_id: int | None, as_of: datetime | None = None) -> Markup:
    """Its lists grow shorter until it fits in a message, whatever the players' names."""
    top = _invitation(report, role_id)
    for most in range(PAGE_SIZE, 0, -1):
        scores = Scores(report, most)
        recap = scores.recap()
        # Counted in UTF-16, where an emoji is two characters.
        if len(_paragraphs(top, recap, scores.today()).encode("utf-16-le")) <= 2 * _LONGEST_POST:
            break
    return _paragraphs(top, recap, scores.today(as_of))


def _invitation(report: DayReport, role_id: int | None) -> Markup:
    day = report.daily
    heading = f"🍎 {board_text.heading(day)}"
    if not report.is_open:
        return Markup(heading)
    is_new_here = report.recap.server_streak < _DAYS_EXPLAINED
    return markup.lines(
        heading,
        board_text.closing(day),
        _how_to_play(can_drag=report.can_drag) if is_new_here else None,
        on_post(report.sprint) if report.sprint else None,
        markup.role(day.server_id, role_id) if role_id else None,
    )


def _paragraphs(*parts: str) -> Markup:
    return Markup("\n\n".join(filter(None, parts)))


def missing_permissions(permissions: Sequence[Permission], channel_id: int) -> Markup:
    return _(
        "I lack {permissions} in {channel}.",
        permissions=permission_names(permissions),
        channel=markup.channel(channel_id),
    )


def problem(found: PostProblem) -> Markup:
    match found.cause:
        case PostCause.CHANNEL_GONE:
            return _("{channel} no longer exists.", channel=markup.channel(found.channel_id))
        case PostCause.MISSING_PERMISSIONS:
            return missing_permissions(found.permissions, found.channel_id)
        case PostCause.REFUSED:
            return _("The message could not be sent: Discord gave error {code}.", code=found.status)
        case PostCause.UNREACHABLE:
            return _("The message could not be sent: Discord could not be reached.")
        case PostCause.NOT_SENT:
            return _("The message could not be sent. Whoever runs this bot can see why in its log.")


def _how_to_play(*, can_drag: bool) -> Markup:
    if can_drag:
        return _(
            "Drag boxes around apples that add up to 10: press <b>{button}</b>, "
            "then <b>{link}</b>. Everyone has this board, and one attempt.",
            button=labels.PLAY,
            link=labels.DRAG,
        )
    return _(
        "Everyone has this board, and one attempt. "
        "Press <b>{button}</b>, or <code>/help</code> to learn how.",
        button=labels.PLAY,
    )
