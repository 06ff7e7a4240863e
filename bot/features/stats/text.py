"""A player's record, and the card that they share."""

from bot.features.records import text as record_text
from bot.features.records.model import HeadToHead
from bot.features.records.rules import Records
from bot.features.skills import text as skill_text
from bot.features.stats.rules import GradeMeans, Stats
from bot.i18n import Markup, _, formats, markup, ngettext, plain_text
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.boards.text import star_row
from bot.play.games import text as game_text
from bot.play.games.views import GameView
from bot.play.kinds import DAILY


def stats(record: Stats, bests: Records, name: str) -> Markup:
    heading = markup.lines(
        _("📊 <b>Stats for {name}</b>", name=markup.name(name)),
        game_text.UNRANKED if record.unranked else None,
        *map(skill_text.summary, record.skills),
    )
    streaks = markup.dotted(
        _("Current streak <b>{days}</b>", days=record.streak.current),
        _("best streak <b>{days}</b>", days=record.streak.best),
    )
    streaks = markup.lines(streaks, _excused_days(record))
    if not record.played:
        return markup.lines(
            heading,
            streaks if record.streak.best else None,
            _("No daily played here yet."),
            *record_text.records(bests),
        )
    best = max(record.played, key=lambda day: day.score or 0)
    versus = record.head_to_head
    return markup.lines(
        heading,
        streaks,
        markup.dotted(
            _("Days played <b>{days}</b>", days=len(record.played)),
            _("wins <b>{wins}</b>", wins=record.wins),
            best_known_text.share(*record.against_best_known, DAILY),
        ),
        markup.spaced(
            _("Best score <b>{score}</b> on {date}", score=best.score, date=best.date),
            star_row(best.stars),
        ),
        versus and _head_to_head(versus),
        *record_text.records(bests),
        _("<b>Mean score on closed boards</b>") if record.grades else None,
        *map(_grade, record.grades),
    )


def _excused_days(record: Stats) -> Markup | None:
    if not record.days_excused:
        return None
    return ngettext(
        "The bot was away for {count} day, which did not break the streak.",
        "The bot was away for {count} days, which did not break the streak.",
        record.days_excused,
    )


def chart_alt_text(record: Stats) -> str:
    scores = (
        f"{formats.day_and_month(date)}: {day.score}"
        if day and day.score
        else _("{date}: not played", date=formats.day_and_month(date))
        for date, day in record.recent
    )
    return board_text.spoken(_("Scores on recent days"), *scores)


def card_lines(view: GameView, streak: int) -> list[str]:
    """Plain text, as they are drawn on the card."""
    with plain_text():
        lines = (
            game_text.placing(view.rank)
            if view.rank
            else board_text.move_count(len(view.record.moves)),
            best_known_text.share_of_game(view.record),
            ngettext("{count}-day streak", "{count}-day streak", streak) if streak > 1 else None,
        )
    return [line for line in lines if line]


def card_message(view: GameView, name: str, lines: list[str]) -> Markup:
    """The name goes here and not in the picture, whose font could not draw every one."""
    record = view.record
    cleared = ngettext(
        "{name} cleared <b>{count}</b> apple",
        "{name} cleared <b>{count}</b> apples",
        record.score,
        name=markup.name(name),
    )
    heading = f"🍎 {board_text.heading(record)}"
    return markup.lines(heading, markup.dotted(cleared, *lines))


def card_alt_text(view: GameView, lines: list[str]) -> str:
    record = view.record
    return board_text.spoken(
        board_text.title(record), board_text.score_caption(record.score), *lines
    )


def _head_to_head(versus: HeadToHead) -> Markup:
    if not any(versus):
        return _("You against them: no closed board that you both played yet")
    return _("You against them: {won} won, {drawn} drawn, {lost} lost", **versus._asdict())


def _grade(means: GradeMeans) -> Markup:
    own = "–" if means.own is None else markup.bold(formats.number(means.own, decimals=1))
    server = _("server {mean}", mean=formats.number(means.server, decimals=1))
    return markup.dotted(markup.spaced(star_row(means.stars), own), server)
