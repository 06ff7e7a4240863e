"""What the server says to the page. Its scripts hold the rest of its words."""

from bot.core.refusals import RefusedError
from bot.core.text import labels, refusals
from bot.features.races.refusals import RaceReason
from bot.features.sharing.game_channel import NotPosted
from bot.i18n import Markup, _, lazy, markup, ngettext
from bot.play.boards import text as board_text
from bot.play.games.views import GameView
from bot.play.kinds import Rules, Timer
from bot.play.refusals import PlayReason

BUG = lazy("Something went wrong on the server. Your game is safe.")
TOO_MUCH = lazy("Too many tabs or requests at once. Close a tab, or wait a moment.")
TOO_LARGE = lazy("That request is too large.")
LOCAL_ONLY = lazy("The demo answers only its own page, at the address that it printed.")
BAD_REQUEST = lazy("The server could not read that request. Reload the page.")
TOO_LATE = lazy("The game had ended, and late moves do not count.")
PRACTICE_ONLY = lazy(
    "A link from a direct message gives practice only. "
    "For the rest, use <code>/daily</code> in a server."
)

# Chat's sentences for these name a command. Every other refusal is chat's own.
_PAGE_REFUSALS = {
    PlayReason.GONE: lazy("That is no longer here."),
    PlayReason.NOT_YOUR_GAME: lazy("That is somebody else's game."),
    PlayReason.NEEDS_SERVER: PRACTICE_ONLY,
    RaceReason.RACE_OVER: lazy("That race is over."),
    RaceReason.LOBBY_EXPIRED: lazy("That lobby has expired."),
    RaceReason.LOBBY_CANCELLED: lazy("That lobby was cancelled."),
    RaceReason.HOST_ONLY: lazy("Only the host can do that."),
}
NOT_POSTED = {
    NotPosted.ALREADY_SHARED: lazy("It is in Discord already."),
    NotPosted.TOO_OFTEN: lazy("It was not posted in Discord, as that would be too many at once."),
    NotPosted.MEMBER_MAY_NOT: lazy(
        "It was not posted in Discord, as you may not send messages in the game channel."
    ),
    NotPosted.BOT_MAY_NOT: lazy(
        "It was not posted in Discord, as the bot may not post in the game channel."
    ),
    NotPosted.UNREACHABLE: lazy("It was not posted, as Discord could not be reached."),
}


def demo_ready(address: str, name: str) -> str:
    return _(
        "Open {address} to play as {name}. Ctrl-C stops.",
        address=Markup(address),
        name=Markup(name),
    )


def refusal(error: RefusedError) -> str:
    return str(_PAGE_REFUSALS.get(error.reason) or refusals.explain(error))


def about(rules: Rules) -> str:
    """What to know before playing a scheduled game."""
    if rules.timer is Timer.NONE:
        return _("One attempt, with no clock and no undo.")
    return ngettext(
        "One attempt of {count} second, which begins when you press {start}.",
        "One attempt of {count} seconds, which begins when you press {start}.",
        round(rules.time_limit.total_seconds()),
        start=labels.START,
    )


def result_note(view: GameView) -> str | None:
    record, contest = view.record, view.record.contest
    if not (contest and record.rules.is_scheduled):
        return None
    if view.reviewable:
        return _(
            "{title}, the board of {date}, has closed.",
            title=board_text.title(record),
            date=contest.date,
        )
    if record.score and record.ends_at:
        # The Start screen has said it, and the pace chart needs the room.
        return None
    return _("There is one attempt at each board. The next board opens when this one closes.")


def shared(obstacle: NotPosted | None) -> str:
    if obstacle is None:
        return _("Your result is posted in Discord.")
    return markup.spaced(
        NOT_POSTED.get(obstacle), _("Your result is copied. Paste it wherever you like.")
    )


def lobby_not_posted(obstacle: NotPosted | None) -> str | None:
    """Nothing is said where there is no game channel, as nothing went wrong."""
    if obstacle not in NOT_POSTED:
        return None
    return markup.spaced(_("Others can join this lobby on the page."), NOT_POSTED[obstacle])
