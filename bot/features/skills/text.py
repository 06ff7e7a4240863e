"""Skill: its table, its lines in a player's stats, and how a game moved it."""

from bot.core.text import names
from bot.core.text.figures import Figure
from bot.features.leaderboards import text as leaderboard_text
from bot.features.leaderboards.model import Table
from bot.features.skills.model import Change, PlayerSkill
from bot.features.skills.rules import SkillRow
from bot.i18n import Markup, _, formats, lazy, markup, ngettext
from bot.play.kinds import Ladder
from engine.skill import PROVISIONAL_BELOW

SKILL = lazy("Skill")
NAMES = {Ladder.DAILY: lazy("Daily skill"), Ladder.SPEED: lazy("Speed skill")}
MEANINGS = {
    Ladder.DAILY: lazy("What each player should score on an average daily."),
    Ladder.SPEED: lazy("What each player should score in 2 minutes on an average board."),
}
NOBODY_YET = {
    Ladder.DAILY: lazy("Skill appears once a daily that somebody played has closed."),
    Ladder.SPEED: lazy(
        "Skill appears once a sprint, or a 2-minute race of two or more players, has closed."
    ),
}


def page(table: Table[SkillRow], ladder: Ladder) -> Markup:
    heading = f"📈 {markup.bold(str(NAMES[ladder]))}"
    if not table.rows:
        return markup.lines(heading, NOBODY_YET[ladder])
    shown_names = names.told_apart(row.skill for row in table.shown)
    rows = leaderboard_text.listed(table, lambda row: _row(row, shown_names[row.skill.user_id]))
    return markup.lines(heading, MEANINGS[ladder], *rows, leaderboard_text.extent(table))


def figure(skill: PlayerSkill) -> Figure:
    name, trend = NAMES[skill.ladder], standing(skill)
    value = markup.spaced(name, markup.bold(apples(skill.apples)), margin(skill))
    return Figure(markup.dotted(name, trend), with_margin(skill), markup.dotted(value, trend))


def with_margin(skill: PlayerSkill) -> Markup:
    return markup.spaced(apples(skill.apples), margin(skill))


def detail(skill: PlayerSkill) -> Markup:
    """Under a name on the page, which shows the skill itself only beside a rank."""
    return markup.dotted(
        with_margin(skill) if skill.provisional else margin(skill), standing(skill)
    )


def standing(skill: PlayerSkill) -> Markup | None:
    """Its trend, or how far it is from having one."""
    if skill.provisional:
        return _(
            "provisional, {games} of {needed} games", games=skill.games, needed=PROVISIONAL_BELOW
        )
    if skill.trend is None:
        return None
    moved, games = skill.trend
    if not round(moved, 1):
        return ngettext("steady over {count} game", "steady over {count} games", games)
    return ngettext(
        "{change} in {count} game", "{change} in {count} games", games, change=_signed(moved)
    )


def change(moved: Change) -> Markup:
    value = markup.spaced("📈", NAMES[moved.ladder], markup.bold(apples(moved.after)))
    if moved.before is None:
        how = _("your first game")
    elif round(step := moved.after - moved.before, 1):
        how = _("{change} from this game", change=_signed(step))
    else:
        how = _("unchanged by this game")
    why = None
    # A timed result is set against the usual score in `progress`, which takes in practice too.
    if moved.expected is not None and moved.ladder is Ladder.DAILY:
        why = _("you were expected to score {score} on this board", score=moved.expected)
    return markup.dotted(value, how, why, _("provisional") if moved.provisional else None)


def apples(value: float) -> Markup:
    return formats.number(value, decimals=1)


def margin(skill: PlayerSkill) -> Markup:
    return Markup(f"±{formats.number(max(1, round(skill.uncertainty)))}")


def _signed(moved: float) -> Markup:
    return Markup(f"{'▲' if moved > 0 else '▼'}{apples(abs(moved))}")


def _row(row: SkillRow, name: str) -> Markup:
    skill, place = row.skill, markup.code(f"#{row.rank or '?'}")
    return markup.dotted(
        markup.spaced(place, markup.bold(apples(skill.apples)), margin(skill), markup.name(name)),
        _("provisional") if skill.provisional else None,
    )
