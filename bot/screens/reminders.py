"""`/remind`, and the direct message that it asks for."""

from typing import Annotated

from bot.core.refusals import require_at_most_one
from bot.core.text import labels
from bot.features.reminders import rules as reminder_rules
from bot.features.reminders import text
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import lazy, markup
from bot.play.places.model import PlaceType, Server
from bot.screens.commands import Option, command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.options import short_text, zone_text
from bot.screens.screen import Address, Button, Delivery, Link, Screen

_TIME = short_text(lazy("When, such as 20:00"))
_ZONE = zone_text(lazy("Your own time zone, if it is not the server's, such as Seoul"))


@command("remind", lazy("A direct message on days when you haven't played yet"))
async def remind(
    ctx: Context,
    time: Annotated[str | None, _TIME] = None,
    off: Annotated[bool, Option(lazy("Stop reminders"))] = False,
    zone: Annotated[str | None, _ZONE] = None,
) -> Screen:
    require_at_most_one(time=time, off=off or None)
    require_at_most_one(zone=zone, off=off or None)
    if off:
        await reminder_rules.opt_out(ctx.app, ctx.player.server_id, ctx.player.user_id)
    elif time is not None or zone is not None:
        await reminder_rules.opt_in(ctx.app, ctx.player, time, zone, ctx.device_language.code)
    return Screen(text.reminder(*await reminder_rules.current(ctx.app, ctx.player)))


@button("stop-reminders")
async def stop_reminders(ctx: Context, server_id: int) -> Screen:
    await reminder_rules.opt_out(ctx.app, server_id, ctx.player.user_id)
    return Screen(text.REMINDERS_STOPPED, delivery=Delivery.EDIT)


def reminder(due: reminder_rules.DueReminder, server_name: str) -> Screen:
    """A button in a direct message knows no server, so the ways in are links."""
    words = text.nudge(due.daily, server_name)
    stop = Button(labels.STOP_REMINDERS, stop_reminders.key(due.daily.server_id))
    return Screen(
        markup.lines(words, text.LAST_REMINDER if due.is_last else None),
        buttons=() if due.is_last else (stop,),
        link=Link(labels.DRAG, Target(TargetType.HOME)),
        addresses=(_way_to(due.place),) if due.place.type is PlaceType.SERVER else (),
    )


def _way_to(server: Server) -> Address:
    path = f"{server.id}/{server.channel_id}" if server.channel_id else server.id
    return Address(labels.GO_TO_SERVER, f"https://discord.com/channels/{path}")
