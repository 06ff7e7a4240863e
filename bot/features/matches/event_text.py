"""How an event stands, in words. Its name is somebody's text, and only `name` shows it."""

from collections.abc import Iterator, Sequence

from bot.core.text import labels, names
from bot.features.leaderboards import text as leaderboard_text
from bot.features.matches.event_states import Event, Progress
from bot.features.matches.model import Match, Phase, Standing
from bot.i18n import Markup, _, formats, lazy, markup, ngettext

EVENTS = lazy("Events")
OPEN = lazy("Open the event")
TABLE = lazy("Standings")
NEXT_BOARD = lazy("Next board")
RENAME = lazy("Rename")
NAME_FIELD = lazy("The event's name")
NO_ROLE = lazy("Give no role")
CANCEL = lazy("Cancel event")
CONFIRM_CANCEL = lazy("Yes, cancel it")
KEEP = lazy("Keep it")
EXPORT = lazy("Export CSV")
MADE = lazy("✅ The event is set up, and I am announcing it here.")
CHANGED = lazy("✅ The event is changed.")
HOW_TO_MAKE = lazy(
    "To set one up, give <code>/event</code> a <code>name</code>. "
    "It runs for 48 hours from now, on 3 boards, unless you say otherwise."
)
MOST_NAMED = 5


def name(match: Match) -> Markup:
    return markup.literal(match.name or "")


def message(event: Event) -> Markup:
    match, shown = event.match, shown_names(event)
    rows = leaderboard_text.listed(event, lambda row: _row(event, row, shown))
    return markup.lines(
        _heading(match),
        status(event),
        *(() if event.phase in (Phase.CLOSED, Phase.CALLED_OFF) else (rules(match), _prize(match))),
        *rows,
        extent(event),
        *notes(event),
    )


def ending(event: Event) -> Markup:
    """The winners' post."""
    match, shown = event.match, shown_names(event)
    mentions = [markup.member(each.user_id) for each in event.winners[:MOST_NAMED]]
    return markup.lines(
        _heading(match),
        status(event),
        markup.spaced("🎉", *mentions) if mentions else None,
        *(_row(event, row, shown) for row in event.rows[:3]),
        markup.dotted(extent(event), None if match.called_off else when(match, event.phase)),
        _role_outcome(event),
        *notes(event),
    )


def status(event: Event) -> Markup:
    match = event.match
    if event.phase is Phase.CALLED_OFF:
        return _("An admin cancelled this event, so it has no winner.")
    if event.phase is not Phase.CLOSED:
        return when(match, event.phase)
    if not match.is_settled:
        return _("It has closed, and the scores are being added up.")
    if not event.winners:
        return _("It closed with no winner. A win needs two players and a score above 0.")
    shown, total = shown_names(event), event.winners[0].total
    listed = leaderboard_text.names([shown[each.user_id] for each in event.winners], MOST_NAMED)
    if len(event.winners) == 1:
        return _("🏆 <b>{name}</b> wins with <b>{total}</b>.", name=listed, total=total)
    return _("🏆 <b>{names}</b> share the win with <b>{total}</b>.", names=listed, total=total)


def when(match: Match, phase: Phase) -> Markup:
    if phase is Phase.UPCOMING:
        return _("Opens {start}, and closes {end}", start=match.opens_at, end=match.closes_at)
    if phase is Phase.OPEN:
        return _("Open now, until {end}", end=match.closes_at)
    return _("Closed {end}", end=match.closes_at)


def rules(match: Match) -> Markup:
    boards = ngettext(
        "Anyone can play: {count} hidden board, with one attempt of 120 seconds.",
        "Anyone can play: {count} hidden boards, with one attempt of 120 seconds at each.",
        match.boards,
    )
    if match.drops_worst:
        return markup.spaced(boards, _("The highest total wins, without each player's worst."))
    return markup.spaced(boards, _("The highest total wins."))


def extent(event: Event) -> Markup | None:
    if event.players:
        return ngettext("{count} player", "{count} players", event.players)
    return _("Nobody has played it yet") if event.phase is Phase.OPEN else None


def notes(event: Event) -> Iterator[Markup]:
    if event.match.is_corrected:
        yield _("This result was corrected after the close: a score was taken out or put back.")
    if event.was_interrupted:
        yield _("⚠️ marks a player whose clock ran while the bot was out of reach.")


def row_detail(event: Event, row: Standing) -> Markup:
    played = (
        None if row.boards_played == event.match.boards else _played(event.match, row.boards_played)
    )
    return markup.spaced(played, "⚠️" if row.interrupted else None)


def summary(progress: Progress) -> Markup:
    """One line in a list, or under the result of one of its boards."""
    match = progress.match
    played = _played(match, match.boards - len(progress.unplayed))
    is_open = progress.phase is Phase.OPEN
    return markup.dotted(played if is_open else None, when(match, progress.phase))


def under_result(progress: Progress) -> Markup:
    return markup.dotted(markup.bold(name(progress.match)), summary(progress))


def for_admin(phase: Phase, zone: str) -> Markup | None:
    if phase is not Phase.UPCOMING:
        return None
    return _(
        "To change it before it starts, use <code>/event</code> with the same <code>name</code>. "
        "I read times in {zone}, which <code>/setup</code> changes.",
        zone=zone,
    )


def overview(current: Sequence[Progress]) -> Markup:
    lines = [markup.dotted(_heading(each.match), when(each.match, each.phase)) for each in current]
    return markup.lines(*lines or [_("No event is open or to come.")], HOW_TO_MAKE)


def confirm_cancel(match: Match) -> Markup:
    return _(
        "Cancel <b>{name}</b>? It will have no winner, and this can't be undone.", name=name(match)
    )


def clock_waits() -> Markup:
    return _("Each clock waits until you press <b>{start}</b> on the page.", start=labels.START)


def shown_names(event: Event) -> dict[int, str]:
    return names.told_apart([*event.shown, *event.winners])


def _heading(match: Match) -> Markup:
    return markup.spaced("🏟️", markup.bold(name(match)))


def _played(match: Match, played: int) -> Markup:
    return _("{played}/{boards} played", played=played, boards=match.boards)


def _row(event: Event, row: Standing, shown: dict[int, str]) -> Markup:
    total = markup.bold(formats.number(row.total))
    scored = markup.spaced(markup.code(f"#{row.rank}"), total, markup.name(shown[row.user_id]))
    return markup.dotted(scored, row_detail(event, row))


def _prize(match: Match) -> Markup | None:
    if not match.role_id:
        return None
    return _("The winner gets the role {role}.", role=markup.role(match.server_id, match.role_id))


def _role_outcome(event: Event) -> Markup | None:
    problem = event.match.role_problem
    if problem is None:
        return _prize(event.match) if event.winners else None
    return markup.spaced(_("⚠️ I could not hand over the winner's role."), problem.value)
