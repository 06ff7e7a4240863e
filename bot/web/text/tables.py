"""Leaderboards and stats on the page, which lays out their parts itself."""

from bot.features.leaderboards import text as leaderboard_text
from bot.features.leaderboards.rules import Leaderboard
from bot.features.records.rules import Records
from bot.features.skills import text as skill_text
from bot.features.stats.rules import Stats
from bot.i18n import _, formats, lazy, markup
from bot.play.boards import best_known_text
from bot.play.boards import text as board_text
from bot.play.contests.periods import Period

NO_STATS = lazy("Play a daily or a sprint, and your stats will begin here.")


def leaderboard_heading(table: Leaderboard) -> tuple[str, str]:
    """A title, and a line to go under it."""
    if table.period is not Period.DAY:
        name, *facts = leaderboard_text.period_heading(table)
        return name, markup.dotted(*facts)
    anchor = table.anchor
    return board_text.title(anchor), markup.dotted(
        formats.long_date(anchor.date),
        board_text.grade(anchor.deal.stars),
        best_known_text.of_board(anchor.deal.best_known),
    )


def nobody_played(table: Leaderboard) -> str:
    return _("Nobody has played yet.") if table.is_open else _("Nobody played.")


def stats_title(name: str) -> str:
    return _("Stats for {name}", name=markup.name(name))


def figures(record: Stats) -> list[tuple[str, str]]:
    """Each label with its value."""
    shown: list[tuple[str, str]] = [
        (
            markup.dotted(skill_text.NAMES[each.ladder], skill_text.standing(each)),
            skill_text.with_margin(each),
        )
        for each in record.skills
    ]
    if not record.streak.best:
        return shown
    counts = {
        _("Current streak"): record.streak.current,
        _("Best streak"): record.streak.best,
    }
    if record.days_excused:
        counts[_("Days excused (bot away)")] = record.days_excused
    if record.played:
        counts |= {
            _("Days played"): len(record.played),
            _("Wins"): record.wins,
            _("Best score"): max(day.score or 0 for day in record.played),
        }
    shown += [(label, formats.number(n)) for label, n in counts.items()]
    apples, best = record.against_best_known
    if best:
        shown.append((_("Share of best known"), formats.percent(100 * apples // best)))
    return shown


def record_figures(found: Records) -> list[tuple[str, str]]:
    shown: list[tuple[str, str]] = []
    if found.best:
        shown.append((_("Best in 120 seconds"), formats.number(found.best.score)))
    if found.recent:
        mean = formats.number(found.recent.apples, decimals=1)
        shown.append((_("Recent mean in 120 seconds"), mean))
    if found.races:
        won = _("{wins} of {races}", wins=found.race_wins, races=found.races)
        shown.append((_("Races won"), won))
    return shown
