"""What a player's stats say."""

from collections.abc import Iterator

from bot.core.text.figures import Figure, line_of
from bot.features.stats.rules import Stats
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.games import text as game_text
from bot.play.kinds import DAILY

SUMMARY = lazy("Summary")


def glance(record: Stats, name: str, lines: list[str]) -> Markup:
    return markup.lines(
        _("📊 <b>Stats for {name}</b>", name=markup.name(name)),
        game_text.UNRANKED if record.unranked else None,
        *lines,
        None if record.played else _("No daily played here yet."),
    )


def in_full(record: Stats, name: str, groups: list[list[Figure]], notes: list[str]) -> Markup:
    return markup.lines(
        glance(record, name, [line_of(group) for group in groups]),
        *notes,
        *(_grades(record) if record.played else ()),
    )


def attendance(record: Stats) -> Iterator[list[Figure]]:
    """Streaks, days played and wins."""
    if not (record.streak.best or record.played):
        return
    current, longest = formats.number(record.streak.current), formats.number(record.streak.best)
    yield [
        Figure(_("Current streak"), current),
        Figure(_("Best streak"), longest, _("best streak <b>{days}</b>", days=longest)),
    ]
    if excused := record.streak.days_excused:
        away = ngettext(
            "The bot was away for {count} day, which did not break the streak.",
            "The bot was away for {count} days, which did not break the streak.",
            excused,
        )
        yield [Figure(_("Days excused (bot away)"), formats.number(excused), away)]
    if not record.played:
        return
    played = [
        Figure(_("Days played"), formats.number(len(record.played))),
        Figure(_("Wins"), formats.number(record.wins), _("wins <b>{wins}</b>", wins=record.wins)),
    ]
    apples, possible = record.against_best_known
    if possible:
        share = formats.percent(100 * apples // possible)
        in_words = best_known_text.share(apples, possible, DAILY)
        played.append(Figure(_("Share of best known"), share, in_words))
    yield played


def figures(record: Stats) -> Iterator[list[Figure]]:
    yield from attendance(record)
    if not record.played:
        return
    best = max(record.played, key=lambda day: day.score or 0)
    score = formats.number(best.score or 0)
    dated = _("Best score <b>{score}</b> on {date}", score=score, date=best.date)
    yield [Figure(_("Best score"), score, markup.spaced(dated, board_text.star_row(best.stars)))]


def head_to_head(record: Stats) -> Markup | None:
    versus = record.head_to_head
    if versus is None or not record.played:
        return None
    if not any(versus):
        return _("You against them: no closed board that you both played yet")
    return _("You against them: {won} won, {drawn} drawn, {lost} lost", **versus._asdict())


def chart_alt_text(record: Stats) -> str:
    scores = (
        f"{formats.day_and_month(date)}: {day.score}"
        if day and day.score
        else _("{date}: not played", date=formats.day_and_month(date))
        for date, day in record.recent
    )
    return board_text.spoken(_("Scores on recent days"), *scores)


def _grades(record: Stats) -> Iterator[Markup]:
    if record.grades:
        yield _("<b>Mean score on closed boards</b>")
    for means in record.grades:
        own = "–" if means.own is None else markup.bold(formats.number(means.own, decimals=1))
        server = _("group {mean}", mean=formats.number(means.server, decimals=1))
        yield markup.dotted(markup.spaced(board_text.star_row(means.stars), own), server)
