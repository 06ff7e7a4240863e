"""`/export`: any table as a CSV file."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from bot.core.refusals import require_at_most_one
from bot.features.leaderboards import csv_file
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.matches import rules as match_rules
from bot.features.matches.model import CHALLENGE
from bot.features.races import states as race_states
from bot.features.skills import csv_file as skill_csv
from bot.features.skills import rules as skill_rules
from bot.i18n import lazy
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period
from bot.play.kinds import RULES, Kind, Ladder
from bot.screens.commands import Option, command
from bot.screens.context import Context
from bot.screens.leaderboards import PERIOD
from bot.screens.options import EARLIER_DAY, GAME
from bot.screens.screen import Attachment, Screen

_SKILL = Option(lazy("The table of skills, for the daily or the sprint"))


@command("export", lazy("A whole leaderboard as a CSV file"), managers_only=True)
async def export(
    ctx: Context,
    period: Annotated[Period, PERIOD] = Period.DAY,
    day: Annotated[str | None, EARLIER_DAY] = None,
    game: Annotated[Kind, GAME] = Kind.DAILY,
    race: Annotated[int | None, Option(lazy("A race, by its number"), min=1)] = None,
    challenge: Annotated[int | None, Option(lazy("A challenge, by its number"), min=1)] = None,
    skill: Annotated[bool, _SKILL] = False,
) -> Screen:
    app, server_id = ctx.app, ctx.player.server_id
    numbered = {"race": race, "challenge": challenge}
    require_at_most_one(None, **numbered, game=None if game == Kind.DAILY else game)
    require_at_most_one(None, **numbered, skill=skill or None, day=day)
    require_at_most_one(
        None, **numbered, skill=skill or None, period=None if period is Period.DAY else period
    )
    if skill:
        ladder = RULES[game].ladder or Ladder.DAILY
        skills = await skill_rules.everyone(app, server_id, ladder)
        return _file(f"skill-{ladder}", len(skills), partial(skill_csv.as_csv, skills))
    if race:
        return await _table(ctx, f"race-{race}", await race_states.numbered(app, server_id, race))
    if challenge:
        match = await match_rules.numbered(app, server_id, CHALLENGE, challenge)
        (board,) = await match_rules.boards(app, ctx.player, match)
        return await _table(ctx, f"challenge-{challenge}", board.contest)
    anchor = await scheduled.named(app, server_id, game, day, period)
    prefix = "" if game == Kind.DAILY else f"{game}-"
    return await _table(ctx, f"{prefix}{period.name.lower()}-{anchor.date}", anchor, period)


async def _table(ctx: Context, name: str, anchor: Contest, period: Period = Period.DAY) -> Screen:
    rows = await leaderboard_rules.everyone(ctx.app, period, anchor)
    write = partial(csv_file.as_csv, rows, with_totals=period is not Period.DAY)
    return _file(name, len(rows), write)


def _file(name: str, players: int, write: Callable[[], bytes]) -> Screen:
    caption = csv_file.exported(players)
    return Screen(caption, (Attachment(f"{name}.csv", caption, write),))
