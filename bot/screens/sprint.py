"""`/sprint`: the way in to today's sprint, or the player's result."""

from functools import partial

from bot.core.text import labels
from bot.features.records.rules import personal_best
from bot.features.rivals.paces import pace_of
from bot.features.rivals.rules import rivals_of
from bot.features.sign_in.links import Target, TargetType
from bot.features.sprint import rules as sprint_rules
from bot.features.sprint import text
from bot.i18n import lazy
from bot.play.games.active_game import resume_game
from bot.play.games.views import GameView, view_game
from bot.play.kinds import Timer
from bot.render.pace import draw_pace
from bot.screens import games
from bot.screens.boards import as_preferred
from bot.screens.commands import command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.leaderboards import leaderboard_button
from bot.screens.screen import Attachment, Button, Delivery, Link, Screen


@command("sprint", lazy("Today's two-minute game, on a board that is hidden until you start"))
async def sprint(ctx: Context) -> Screen:
    status = await sprint_rules.status(ctx.app, ctx.player)
    if status.view:
        return await _game(ctx, status.view)
    last = await sprint_rules.last_closed(ctx.app, ctx.player)
    words = text.way_in(status, last, starts_here=ctx.in_terminal)
    table = leaderboard_button(status.contest)
    if ctx.in_terminal:
        return Screen(words, buttons=(Button(labels.START, start.key(), "primary"), table))
    return Screen(words, buttons=(table,), link=Link(text.OPEN_SPRINT, Target(TargetType.SPRINT)))


@button("sprint")
async def open_sprint(ctx: Context) -> Screen:
    return await sprint(ctx)


@button("start-sprint")
async def start(ctx: Context) -> Screen:
    """Discord could take seconds to show the board, so there this only shows the way in."""
    if not ctx.in_terminal:
        return await sprint(ctx)
    return await _game(ctx, await sprint_rules.start(ctx.app, ctx.player))


@button("pace")
async def show_pace(ctx: Context, game_id: int) -> Screen:
    return await _game(ctx, await view_game(ctx.app, ctx.player, game_id))


async def _game(ctx: Context, view: GameView) -> Screen:
    if not (view.is_over and view.record.rules.timer is Timer.PER_PLAYER):
        return await games.own_board(await resume_game(ctx.app, ctx.player, view.record.id))
    return await result(ctx, view)


async def result(ctx: Context, view: GameView) -> Screen:
    pace = await pace_of(ctx.app.read(), view.record)
    beside = await rivals_of(ctx.app.read(), view.record)
    theirs = [(text.ghost_label(number), each.pace) for number, each in enumerate(beside, 1)]
    draw = partial(
        draw_pace,
        [(str(text.CHART_OWN), pace), *theirs],
        title=str(text.CHART_TITLE),
        axis_label=str(text.CHART_AXIS),
    )
    chart = Attachment("pace.png", text.chart_alt_text(pace), draw)
    own_key = show_pace.key(view.record.id)
    buttons = tuple(each for each in games.buttons_under(view) if each.key != own_key)
    words = text.result(view, beside, await personal_best(ctx.app, view.record))
    return await as_preferred(ctx, Screen(words, (chart,), buttons, Delivery.EDIT))
