"""Leaderboards. A row never starts with "1.", which Discord would renumber as a list."""

from collections.abc import Callable, Sequence

from bot.core.text import labels
from bot.core.text.names import told_apart
from bot.features.leaderboards.model import AnyRow, Row, Table
from bot.features.leaderboards.rules import Leaderboard
from bot.i18n import Markup, _, formats, markup, ngettext
from bot.i18n.command_names import as_listed
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period, first_and_last
from bot.play.kinds import Kind
from bot.play.scores.model import Attendance


def page(table: Leaderboard, caller_name: str) -> Markup:
    shown_names = told_apart(row.score for row in table.shown)

    def line(row: Row) -> Markup:
        score = row.score._replace(name=shown_names[row.score.user_id])
        return markup.dotted(scored(Row(row.rank, score)), row_detail(table, row))

    rows = listed(table, line)
    if rows:
        footer = _footer(table, caller_name)
    elif table.is_open:
        footer = _(
            "Nobody has played yet. Be the first, with {command}.",
            command=markup.code(as_listed(f"/{table.anchor.rules.kind}")),
        )
    else:
        footer = _("Nobody played.")
    return markup.lines(_heading(table), *rows, footer)


def listed(table: Table[AnyRow], line: Callable[[AnyRow], Markup]) -> list[Markup]:
    """The page's rows. The reader's is marked, and comes after a gap if it is on another page."""
    lines = [markup.spaced(line(row), "◀" if row == table.own else None) for row in table.shown]
    if len(lines) > len(table.rows):
        lines.insert(-1, Markup("⋯"))
    return lines


def with_distinct_names(rows: Sequence[Row]) -> list[Row]:
    shown = told_apart(row.score for row in rows)
    return [Row(rank, score._replace(name=shown[score.user_id])) for rank, score in rows]


def scored(row: Row) -> Markup:
    apples = markup.bold(formats.number(row.score.apples))
    place = markup.code(f"#{row.rank or '-'}")
    return markup.spaced(place, apples, markup.name(row.score.name))


def why_unranked(row: Row) -> Markup | None:
    if row.rank or row.score.attendance is Attendance.PRESENT:
        return None
    return _("came late") if row.score.attendance is Attendance.LATE else _("did not play")


def contest_row(row: Row, contest: Contest, *, is_open: bool) -> Markup:
    return markup.dotted(scored(row), _contest_detail(row, contest, is_open=is_open))


def extent(table: Table[AnyRow]) -> Markup:
    page, pages = table.page, table.pages
    return markup.dotted(
        ngettext("{count} player", "{count} players", table.players),
        _("page {page} of {pages}", page=page, pages=pages) if pages > 1 else None,
    )


def names(everyone: Sequence[str], most: int) -> Markup:
    """The first few people, and how many more there are."""
    shown = [markup.name(each) for each in everyone[:most]]
    if others := len(everyone) - len(shown):
        # Translators: the last item in a list of names.
        shown.append(ngettext("{count} more", "{count} more", others))
    return formats.listed(shown)


def row_detail(table: Leaderboard, row: Row) -> Markup | None:
    """What follows a row's score and name."""
    if table.period is Period.DAY:
        return _contest_detail(row, table.anchor, is_open=table.is_open)
    apples, best = table.against_best_known[row.score.user_id]
    return markup.dotted(
        ngettext("{count} day", "{count} days", row.score.days),
        ngettext("{count} win", "{count} wins", row.score.wins),
        best_known_text.share(apples, best, table.anchor.rules),
    )


def period_heading(table: Leaderboard) -> tuple[str, Markup, Markup | None]:
    """Of a period longer than a day: its name, what is added up, and how hard the boards were."""
    first, _last = first_and_last(table.period, table.anchor.date)
    name = {
        Period.WEEK: _("Week of {date}", date=first),
        Period.MONTH: formats.month(first),
        Period.ALL: str(labels.PERIODS[Period.ALL]),
    }[table.period]
    stars = [day.stars for day in table.days]
    total = ngettext("Total apples on {count} board", "Total apples on {count} boards", len(stars))
    return name, total, board_text.mean_stars(stars) if stars else None


def _contest_detail(row: Row, contest: Contest, *, is_open: bool) -> Markup | None:
    if not row.rank:
        return why_unranked(row)
    if is_open and not row.score.finished:
        return _("⏳ still playing")
    return best_known_text.share(row.score.apples, contest.deal.best_known, contest.rules)


def _heading(table: Leaderboard) -> Markup:
    anchor = table.anchor
    if table.period is Period.DAY:
        closing = board_text.closing(anchor) if table.is_open else _("Final results")
        return markup.lines(f"🏆 {board_text.heading(anchor)}", closing)
    name, total, mean_stars = period_heading(table)
    game = None if anchor.rules.kind == Kind.DAILY else anchor.rules.name
    return markup.lines(markup.dotted(f"🏆 {markup.bold(name)}", game, total), mean_stars)


def _footer(table: Leaderboard, caller_name: str) -> Markup:
    return markup.dotted(
        extent(table),
        None
        if table.own or table.caller_is_unranked
        else _("{name} hasn't played", name=markup.name(caller_name)),
    )
