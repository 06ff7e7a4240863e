"""The scores on a day's post: that day's so far, and the recap of the days before."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from itertools import groupby

from bot.core.text.names import told_apart
from bot.features.leaderboards import text as leaderboard_text
from bot.features.leaderboards.model import Row, Table
from bot.features.posts.recaps import DayReport, PastDay
from bot.i18n import Markup, _, formats, lazy, markup, ngettext, plain_text
from bot.play.boards import text as board_text
from bot.play.contests.periods import Period, first_and_last
from bot.play.kinds import Kind

REVIEW_YESTERDAY = lazy("Review yesterday")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LINES = {
    # Translators: {scores} is a list of names, each with a score.
    Kind.DAILY: lazy("🍎 Daily: {scores}"),
    Kind.SPRINT: lazy("⏱ Sprint: {scores}"),
}
# Longer names are cut, so that a row takes one line on a phone.
_LONGEST_NAME = 20
_MOST_NAMES_IN_NEWS = 4
# A week and a month, each with a daily and a sprint.
_USUAL_CHAMPIONS = 4
_NEW_BESTS = {
    # Translators: {names} is a list of one or more players, here and below.
    Kind.DAILY: lazy("🏅 Personal best in the daily: {names}"),
    Kind.SPRINT: lazy("🏅 Personal best in the sprint: {names}"),
}
_CHAMPIONS = {
    (Period.WEEK, Kind.DAILY): lazy("👑 Champion of the week: {names}"),
    (Period.WEEK, Kind.SPRINT): lazy("👑 Sprinter of the week: {names}"),
    (Period.MONTH, Kind.DAILY): lazy("👑 Champion of the month: {names}"),
    (Period.MONTH, Kind.SPRINT): lazy("👑 Sprinter of the month: {names}"),
}


class Scores:
    """Words a report's lists, with at most `most` players in each and one name for each player."""

    def __init__(self, report: DayReport, most: int) -> None:
        self._report = report
        self._recap = recap = report.recap
        self._most, self._most_in_news = most, min(most, _MOST_NAMES_IN_NEWS)
        days = report.results, *(day.results for day in recap.days)
        rows = [row for results in days for table in results.values() for row in table.rows]
        rows += [row for each in recap.champions for row in (*each.rows, *each.most_wins)]
        self._names = told_apart(
            row.score._replace(name=markup.cut(row.score.name, _LONGEST_NAME)) for row in rows
        )

    def today(self, as_of: datetime | None = None) -> Markup:
        report = self._report
        if not report.results:
            nobody_yet = _("<b>Today</b>: nobody has played yet.")
            return nobody_yet if report.is_open else _("Nobody played.")
        heading = _("<b>Today so far</b>") if report.is_open else _("<b>Final scores</b>")
        # Translators: {from_now} reads "5 minutes ago".
        age = _("as of {from_now}", from_now=formats.from_now(as_of)) if as_of else None
        return markup.lines(
            markup.dotted(heading, age if report.is_open else None),
            *(
                self._in_a_line(kind, table, is_open=report.is_open)
                for kind, table in report.results.items()
            ),
        )

    def recap(self) -> Markup:
        """Once the day has closed, only what no other post says stays."""
        days = self._recap.days
        if self._report.is_open and days:
            lines = *self._in_brief(days[:-1]), *self._in_full(days[-1]), *self._news()
        else:
            lines = (*self._in_brief([day for day in days if not day.has_post]),)
        return markup.lines(*lines, *self._champions())

    def _in_full(self, day: PastDay) -> Iterator[str | None]:
        days = self._recap.server_streak
        streak = ngettext("🔥 Group streak: {count} day", "🔥 Group streak: {count} days", days)
        heading = _("<b>Yesterday</b>") if self._report.is_yesterday(day) else _dated(day)
        yield markup.dotted(heading, streak if days > 1 else None)
        if daily := day.results.get(Kind.DAILY):
            yield from self._in_rows(daily)
        if sprint := day.results.get(Kind.SPRINT):
            yield self._in_a_line(Kind.SPRINT, sprint, is_open=False)

    def _in_brief(self, days: Sequence[PastDay]) -> Iterator[str | None]:
        for day in days[-self._most :]:
            yield _dated(day)
            for kind, table in day.results.items():
                yield self._in_a_line(kind, table, is_open=False)

    def _in_rows(self, table: Table[Row]) -> Iterator[str | None]:
        for rank, group in groupby(table.rows[: self._most], key=lambda row: row.rank):
            tied = list(group)
            medal = _MEDALS.get(rank) if tied[0].score.apples else None
            place = medal or markup.code(f"#{rank}")
            yield markup.spaced(place, _apples(tied[0]), self._listed(_ids(tied), self._most))
        yield self._others(table)

    def _in_a_line(self, kind: Kind, table: Table[Row], *, is_open: bool) -> Markup:
        scores = (
            markup.spaced(
                markup.name(self._names[row.score.user_id]),
                _apples(row),
                "⏳" if is_open and not row.score.finished else None,
            )
            for row in table.rows[: self._most]
        )
        return _LINES[kind].fill(scores=markup.dotted(*scores, self._others(table)))

    def _others(self, table: Table[Row]) -> Markup | None:
        others = table.players - len(table.rows[: self._most])
        return ngettext("{count} more player", "{count} more players", others) if others else None

    def _news(self) -> Iterator[str]:
        recap, most = self._recap, self._most_in_news
        for kind, user_ids in recap.new_bests.items():
            if user_ids:
                rows = recap.days[-1].results[kind].rows
                best_first = [each for each in _ids(rows) if each in user_ids]
                yield _NEW_BESTS[kind].fill(names=self._listed(best_first, most))
        for days in sorted(set(recap.milestones.values()), reverse=True)[:most]:
            reached = sorted(each for each, length in recap.milestones.items() if length == days)
            yield ngettext(
                "🔥 {count} day in a row: {names}",
                "🔥 {count} days in a row: {names}",
                days,
                names=self._listed(reached, most),
            )

    def _champions(self) -> Iterator[str]:
        champions = self._recap.champions[-max(self._most, _USUAL_CHAMPIONS) :]
        for period, kind, rows, most_wins, began in champions:
            apples = ngettext("{count} apple", "{count} apples", rows[0].score.apples)
            names = markup.bold(self._listed(_ids(rows), self._most_in_news))
            yield markup.dotted(
                _CHAMPIONS[period, kind].fill(names=names),
                _span(period, began) if began else None,
                apples,
                self._most_wins(most_wins),
            )

    def _most_wins(self, rows: Sequence[Row]) -> Markup | None:
        if not rows:
            return None
        names = self._listed(_ids(rows), self._most_in_news)
        return _("🎯 Most wins ({wins}): {names}", wins=rows[0].score.wins, names=names)

    def _listed(self, user_ids: Iterable[int], most: int) -> Markup:
        return leaderboard_text.names([self._names[user_id] for user_id in user_ids], most)


def review_label(report: DayReport, day: PastDay) -> str:
    if report.is_yesterday(day):
        return REVIEW_YESTERDAY
    with plain_text():
        # Translators: a button. {title} reads "Daily #12".
        return _("Review {title}", title=board_text.title(day.daily))


def _dated(day: PastDay) -> Markup:
    return markup.bold(formats.long_date(day.daily.date))


def _span(period: Period, began: date) -> Markup:
    if period is Period.MONTH:
        return formats.month(began)
    return Markup("\N{EN DASH}".join(map(formats.day_and_month, first_and_last(period, began))))


def _ids(rows: Iterable[Row]) -> list[int]:
    return [row.score.user_id for row in rows]


def _apples(row: Row) -> Markup:
    return markup.bold(formats.number(row.score.apples))
