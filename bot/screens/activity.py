"""Opening the Activity. Each handler also makes the screen to show if Discord will not open it."""

from dataclasses import replace

from bot.core.text import labels
from bot.features.activity import text
from bot.features.activity.rules import Activity, Choice
from bot.features.races import states as race_states
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import markup
from bot.screens import games, races, sprint
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.screen import Button, Link, Screen


@button("launch-daily")
async def launch_daily(ctx: Context) -> Screen:
    board = await games.play_daily(ctx)
    return launching(ctx, board.link.target if board.link else Target(TargetType.HOME), board)


@button("launch-sprint")
async def launch_sprint(ctx: Context) -> Screen:
    return launching(ctx, Target(TargetType.SPRINT), await sprint.open_sprint(ctx))


@button("launch-race")
async def launch_race(ctx: Context, race_id: int) -> Screen:
    state = await race_states.watch(ctx.app, ctx.player.server_id, race_id)
    has_board = state.phase in (race_states.Phase.RUNNING, race_states.Phase.OVER)
    in_chat = await (races.play if has_board else races.join)(ctx, race_id)
    return launching(ctx, Target(TargetType.RACE, race_id), in_chat)


async def entry_point(ctx: Context) -> Screen:
    """The command in the App Launcher, if the portal has the bot answer it."""
    ctx.app.part(Activity).take_choice(ctx.player)
    return Screen(text.NOT_OPENED, launches_activity=ctx.app.part(Activity).is_on)


def post_buttons(*, with_sprint: bool) -> list[Button]:
    buttons = [Button(text.DAILY_BUTTON, launch_daily.key())]
    if with_sprint:
        buttons.append(Button(text.SPRINT_BUTTON, launch_sprint.key()))
    return buttons


def launching(ctx: Context, target: Target, in_chat: Screen) -> Screen:
    activity = ctx.app.part(Activity)
    activity.choose(ctx.player, Choice(target, ctx.channel_id))
    words = markup.lines(text.NOT_LAUNCHED, in_chat.text)
    link = Screen(text.IF_NOT_OPENED, link=in_chat.link or Link(labels.DRAG, target))
    return replace(in_chat, text=words, launches_activity=activity.is_on, after_launch=link)
