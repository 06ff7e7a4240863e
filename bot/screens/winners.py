"""`/winners`. It is private, so that no message outlives a strike with the wrong name in it."""

from bot.core.text import labels
from bot.features.matches import events, winner_text, winners
from bot.features.matches.model import Match
from bot.features.matches.winners import Shelf
from bot.i18n import lazy
from bot.screens.commands import command
from bot.screens.components import button, key_of
from bot.screens.context import Context
from bot.screens.screen import Button, Delivery, Screen


@command("winners", lazy("Who won this server's events, and each week"))
async def past_winners(ctx: Context) -> Screen:
    return await shelf_page(ctx)


@button("winners")
async def shelf_page(ctx: Context, shelf: Shelf | None = None, page: int = 1) -> Screen:
    past = await winners.past(ctx.app, ctx.player.server_id, shelf, page)
    buttons = [
        Button(label, shelf_page.key(other))
        for other, label in winner_text.SHELVES.items()
        if other is not past.shelf and ctx.bot_is_member
    ]
    if past.page > 1:
        buttons.append(Button(labels.PREVIOUS, shelf_page.key(past.shelf, past.page - 1)))
    if past.has_more:
        buttons.append(Button(labels.NEXT, shelf_page.key(past.shelf, past.page + 1)))
    # An open event is listed too, as its announcement may have been deleted.
    listed = await events.unclosed(ctx.app.read(), ctx.player.server_id)
    listed += [win.of for win in past.wins if isinstance(win.of, Match)]
    buttons += map(event_button, {match.id: match for match in listed}.values())
    return Screen(winner_text.page(past), buttons=tuple(buttons), delivery=Delivery.EDIT)


def event_button(match: Match) -> Button:
    return Button(match.name or "", key_of("event", match.id))
