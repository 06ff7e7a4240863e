"""`/leaderboard`. Everyone sees the first page; each reader turns it in private."""

from collections.abc import Iterator
from typing import Annotated

from bot.core.text import labels
from bot.features.leaderboards import rules as leaderboard_rules
from bot.features.leaderboards import text
from bot.features.leaderboards.rules import OWN_PAGE, Leaderboard
from bot.features.preferences.languages import server_language
from bot.features.skills.text import SKILL
from bot.i18n import lazy, reading
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.contests.periods import Period
from bot.play.kinds import Kind, Ladder
from bot.screens.commands import Option, command
from bot.screens.components import button, key_of
from bot.screens.context import Context
from bot.screens.options import EARLIER_DAY, GAME
from bot.screens.screen import Button, Delivery, Screen
from bot.screens.shared.ways_in import play_button

_PERIODS = dict(zip(Period, labels.PERIODS, strict=True))
PERIOD = Option(lazy("One day (unless you say), or the week, month or all time"), choices=_PERIODS)


@command("leaderboard", lazy("Who did best on a day, or in a week, a month or all time"))
async def leaderboard(
    ctx: Context,
    period: Annotated[Period, PERIOD] = Period.DAY,
    day: Annotated[str | None, EARLIER_DAY] = None,
    page: Annotated[int, Option(lazy("The page to open at"), min=1)] = 1,
    game: Annotated[Kind, GAME] = Kind.DAILY,
) -> Screen:
    anchor = await scheduled.named(ctx.app, ctx.player.server_id, game, day, period)
    with reading(server_language(ctx.app, ctx.player.server_id)):
        return await _page(ctx, period, anchor, page, Delivery.PUBLIC)


@button("leaderboard")
async def open_leaderboard(ctx: Context, period: Period, contest_id: int) -> Screen:
    anchor = await scheduled.by_id(ctx.app, ctx.player.server_id, contest_id)
    return await _page(ctx, period, anchor, 1, Delivery.PRIVATE)


@button("page")
async def turn_page(ctx: Context, period: Period, contest_id: int, page: int) -> Screen:
    anchor = await scheduled.by_id(ctx.app, ctx.player.server_id, contest_id)
    return await _page(ctx, period, anchor, page, Delivery.EDIT)


def leaderboard_button(contest: Contest) -> Button:
    return Button(labels.LEADERBOARD, open_leaderboard.key(Period.DAY, contest.id))


def page_turns(page: int, pages: int) -> Iterator[tuple[str, int]]:
    """Each paging button's label, and the page that it leads to."""
    if page > 1:
        yield labels.PREVIOUS, page - 1
    if page < pages:
        yield labels.NEXT, page + 1
    if pages > 1:
        yield labels.MY_PAGE, OWN_PAGE


async def _page(
    ctx: Context, period: Period, anchor: Contest, page: int, delivery: Delivery
) -> Screen:
    table = await leaderboard_rules.leaderboard(ctx.app, ctx.player, period, anchor, page)
    buttons = _buttons(table)
    if delivery is Delivery.PUBLIC:
        # Any of the others leads to a private page, which has room for them all.
        buttons = (play_button(anchor.rules, anchor.server_id), *buttons)
    return Screen(text.page(table, ctx.player.name), buttons=buttons, delivery=delivery)


def _buttons(table: Leaderboard) -> tuple[Button, ...]:
    def to(label: str, period: Period, page: int) -> Button:
        return Button(label, turn_page.key(period, table.anchor.id, page))

    is_speed = table.anchor.rules.ladder is Ladder.SPEED
    return (
        *(to(label, table.period, page) for label, page in page_turns(table.page, table.pages)),
        *(to(_PERIODS[each], each, 1) for each in Period if each is not table.period),
        Button(SKILL, key_of("skill", table.period, table.anchor.id, is_speed, 1)),
    )
