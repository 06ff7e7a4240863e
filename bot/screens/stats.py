"""`/stats`: a glance, and then all the figures."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated

from bot.core.text import labels, names
from bot.features.groups import text as group_text
from bot.features.progress import text as progress_text
from bot.features.progress.chart import chart_of
from bot.features.sign_in.links import Target, TargetType
from bot.features.stats import rules as stats_rules
from bot.features.stats import text
from bot.features.stats.rules import Stats
from bot.features.training import puzzle_text
from bot.i18n import Markup, formats, lazy, markup
from bot.play.kinds import RULES, Kind
from bot.play.players.model import Player
from bot.play.scores.model import DayResult
from bot.render.days import Day, draw_days
from bot.render.spots import draw_spots
from bot.render.weeks import draw_weeks
from bot.screens.boards import as_preferred
from bot.screens.commands import Option, command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.screen import Attachment, Button, Delivery, Link, Screen
from bot.screens.shared import blind_spot
from bot.screens.shared.stats import sheet
from bot.screens.shared.ways_in import play_button

_MEMBER = Option(lazy("Whose stats, with your record against them"))


@command("stats", lazy("Streaks, wins and scores: yours, or another member's"))
async def stats(ctx: Context, member: Annotated[Player | None, _MEMBER] = None) -> Screen:
    return await _glance(ctx, member or ctx.player)


@button("stats", slow=True)
async def turn_stats(ctx: Context, user_id: int, in_full: bool) -> Screen:
    whose = ctx.player
    if user_id != whose.user_id:
        whose = await stats_rules.member(ctx.app, whose.server_id, user_id)
    screen = await (_in_full if in_full else _glance)(ctx, whose)
    return replace(screen, delivery=Delivery.EDIT)


async def _glance(ctx: Context, whose: Player) -> Screen:
    found = await sheet(ctx.app, ctx.player, whose.user_id)
    pictures = _days_chart(found.record)
    if found.progress and (chart := chart_of(found.progress)):
        draw = partial(draw_weeks, chart, title=str(progress_text.TITLE))
        pictures = (Attachment("progress.png", progress_text.chart_alt_text(found.progress), draw),)
    more = Button(group_text.MORE, turn_stats.key(whose.user_id, True))
    words = text.glance(found.record, names.of(whose), found.glance)
    buttons: tuple[Button, ...] = (more,) if found.glance else ()
    if whose.user_id == ctx.player.user_id and not found.record.played:
        buttons = (play_button(RULES[Kind.DAILY], whose.server_id), *buttons)
    return await as_preferred(ctx, Screen(words, pictures, buttons))


async def _in_full(ctx: Context, whose: Player) -> Screen:
    found = await sheet(ctx.app, ctx.player, whose.user_id)
    words = text.in_full(found.record, names.of(whose), found.figures, found.notes)
    back = Button(text.SUMMARY, turn_stats.key(whose.user_id, False))
    screen = Screen(words, _days_chart(found.record), (back,))
    if whose.user_id == ctx.player.user_id:
        screen = await _with_blind_spot(ctx, screen)
    return await as_preferred(ctx, screen)


def _days_chart(record: Stats) -> tuple[Attachment, ...]:
    draw = partial(
        draw_days,
        [_chart_day(*day) for day in record.recent],
        title=str(labels.CHART_TITLE),
        own_label=str(labels.CHART_OWN),
        server_label=str(labels.CHART_SERVER),
    )
    return (Attachment("days.png", text.chart_alt_text(record), draw),) if record.played else ()


async def _with_blind_spot(ctx: Context, screen: Screen) -> Screen:
    figure = await blind_spot.figure(ctx.app, ctx.player)
    if figure is None:
        return screen
    screen = replace(screen, text=markup.lines(Markup(screen.text), figure.words))
    if figure.example is None:
        return screen
    draw = partial(draw_spots, [figure.example], stranded_label="", next_label="")
    picture = Attachment("blind-spot.png", figure.alt_text, draw)
    training = Link(puzzle_text.TRAINING, Target(TargetType.TRAINING))
    return replace(screen, attachments=(*screen.attachments, picture), link=training)


def _chart_day(when: date, result: DayResult | None) -> Day:
    label = formats.short_date(when)
    if result is None:
        return Day(label, None, None, None)
    mean = result.apples / result.players if result.apples and result.players else None
    return Day(label, result.stars, result.score, mean)
