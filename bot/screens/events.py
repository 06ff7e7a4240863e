"""`/event`, an event's buttons and its public messages."""

from dataclasses import replace
from typing import Annotated

from bot.core.app import App
from bot.core.text import labels
from bot.features.activity import text as activity_text
from bot.features.activity.rules import Activity
from bot.features.leaderboards import csv_file
from bot.features.leaderboards.rules import OWN_PAGE
from bot.features.matches import event_csv, event_states, events, winner_text
from bot.features.matches import event_text as text
from bot.features.matches import rules as match_rules
from bot.features.matches.event_states import Event
from bot.features.matches.events import EventOptions
from bot.features.matches.model import MOST_BOARDS, Match, Phase
from bot.features.preferences.languages import server_language
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import lazy, markup, reading
from bot.screens import activity, games, winners
from bot.screens.commands import Option, Suggestion, command
from bot.screens.components import button, form
from bot.screens.context import Context, Role
from bot.screens.leaderboards import page_turns
from bot.screens.options import short_text
from bot.screens.screen import Attachment, Button, Delivery, Form, Link, Screen
from bot.screens.shared.ways_in import open_address


async def _upcoming(ctx: Context, typed: str) -> list[Suggestion]:
    return [
        Suggestion(each.name, each.name)
        for each in await events.unclosed(ctx.app.read(), ctx.player.server_id)
        if each.name and typed.strip().casefold() in each.name.casefold()
    ]


_NAME = Option(
    lazy("A new event's name, or that of one to change. Leave it out to see them all"),
    min=1,
    max=events.LONGEST_NAME,
    autocomplete=_upcoming,
)
_START = short_text(lazy("When it opens, such as Saturday 18:00 (now, unless you say)"))
_END = short_text(lazy("When it closes, such as Sunday 21:00 or 3 days (48 hours, unless you say)"))
_BOARDS = Option(lazy("How many boards (3, unless you say)"), min=1, max=MOST_BOARDS)
_ROLE = Option(lazy("A role for the winner, until the next event that gives it is won"))


@command(
    "event", lazy("Run an event: hidden boards, a live table and a trophy"), managers_only=True
)
async def event(
    ctx: Context,
    name: Annotated[str | None, _NAME] = None,
    start: Annotated[str | None, _START] = None,
    end: Annotated[str | None, _END] = None,
    boards: Annotated[int | None, _BOARDS] = None,
    role: Annotated[Role | None, _ROLE] = None,
) -> Screen:
    ctx.require_bot_is_member()
    if not (name or start or end or role or boards is not None):
        return await _overview(ctx)
    options = EventOptions(name or "", start, end, boards, role.id if role else None)
    earlier = await events.named(ctx.app.read(), ctx.player.server_id, options.name)
    if earlier and options == EventOptions(options.name):
        return await show(ctx, earlier.id)
    channel_id = None if earlier or ctx.in_terminal else ctx.channel_id
    if channel_id:
        ctx.require_can_post(channel_id)
    match = await events.arrange(ctx.app, ctx.player, options, channel_id)
    shown = await show(ctx, match.id)
    return replace(shown, text=markup.lines(text.CHANGED if earlier else text.MADE, shown.text))


@button("event")
async def show(ctx: Context, match_id: int, page: int = 1) -> Screen:
    """It starts no clock, as Discord could take seconds to show the board."""
    found = await event_states.see(ctx.app, ctx.player, match_id, page)
    progress = await event_states.progress(ctx.app.read(), found.match, ctx.player.user_id)
    buttons = [
        Button(label, show.key(match_id, to)) for label, to in page_turns(found.page, found.pages)
    ]
    notes = []
    if progress.next_board and ctx.in_terminal:
        buttons.insert(0, Button(labels.START, start_board.key(progress.next_board), "primary"))
    elif progress.next_board:
        notes.append(text.clock_waits())
    if ctx.manages_server:
        buttons += _admin_buttons(found)
        zone = await events.zone(ctx.app, ctx.player.server_id)
        notes += filter(None, [text.for_admin(found.phase, zone)])
    return Screen(
        markup.lines(text.message(found), *notes),
        buttons=tuple(buttons),
        delivery=Delivery.EDIT,
        link=Link(text.OPEN, Target(TargetType.EVENT, match_id)),
    )


@button("launch-event")
async def launch(ctx: Context, match_id: int) -> Screen:
    return activity.launching(ctx, Target(TargetType.EVENT, match_id), await show(ctx, match_id))


@button("start-event-board")
async def start_board(ctx: Context, contest_id: int) -> Screen:
    if not ctx.in_terminal:
        return await show(ctx, (await match_rules.board(ctx.app, ctx.player, contest_id)).match.id)
    return await games.own_board(await match_rules.start(ctx.app, ctx.player, contest_id))


@button("cancel-event", managers_only=True)
async def cancel(ctx: Context, match_id: int, is_sure: bool = False) -> Screen:
    if is_sure:
        await events.cancel(ctx.app, ctx.player.server_id, match_id)
        return await show(ctx, match_id)
    match = await events.get(ctx.app.read(), ctx.player.server_id, match_id)
    buttons = (
        Button(text.CONFIRM_CANCEL, cancel.key(match_id, True), "danger"),
        Button(text.KEEP, show.key(match_id)),
    )
    return Screen(text.confirm_cancel(match), buttons=buttons, delivery=Delivery.EDIT)


@button("rename-event", managers_only=True)
async def ask_name(ctx: Context, match_id: int) -> Form:
    match = await events.get(ctx.app.read(), ctx.player.server_id, match_id)
    return Form(
        key=rename.key(match_id),
        title=text.RENAME,
        text=text.name(match),
        label=text.NAME_FIELD,
        placeholder="",
        filled_in=match.name or "",
        longest=events.LONGEST_NAME,
    )


@form("event-name", managers_only=True)
async def rename(ctx: Context, name: str, match_id: int) -> Screen:
    await events.rename(ctx.app, ctx.player.server_id, match_id, name)
    return await show(ctx, match_id)


@button("drop-event-role", managers_only=True)
async def drop_role(ctx: Context, match_id: int) -> Screen:
    await events.drop_role(ctx.app, ctx.player.server_id, match_id)
    return await show(ctx, match_id)


@button("export-event", managers_only=True)
async def export(ctx: Context, match_id: int) -> Screen:
    match = await events.get(ctx.app.read(), ctx.player.server_id, match_id)
    sheet = await event_csv.sheet(ctx.app, match)
    caption = csv_file.exported(len(sheet.table))
    return Screen(caption, (Attachment(f"event-{match.number}.csv", caption, sheet.as_csv),))


async def event_post(app: App, match: Match) -> tuple[Screen, Screen | None]:
    """Its public message, and the reply that tells its ending, once there is one."""
    found = await event_states.of(app, match)
    with reading(server_language(app, match.server_id)):
        message = Screen(
            text.message(found),
            buttons=_public_buttons(app, found),
            addresses=open_address(app, match.server_id, f"event/{match.id}"),
            delivery=Delivery.PUBLIC,
        )
        has_ended = match.message_id if match.called_off else match.is_settled
        pings = tuple(each.user_id for each in found.winners[: text.MOST_NAMED])
        ending = replace(message, text=text.ending(found), pings=pings) if has_ended else None
    return message, ending


def _public_buttons(app: App, found: Event) -> tuple[Button, ...]:
    match_id = found.match.id
    past = Button(winner_text.TITLE, winners.shelf_page.key())
    if found.phase is Phase.CALLED_OFF:
        return (past,)
    if found.phase is Phase.UPCOMING:
        return Button(text.OPEN, show.key(match_id), "primary"), past
    table = Button(text.TABLE, show.key(match_id, OWN_PAGE))
    if found.phase is Phase.CLOSED:
        return table, past
    play = Button(labels.PLAY, show.key(match_id), "primary")
    # A short table is in the message already.
    rest = (table,) if found.pages > 1 else ()
    if app.part(Activity).is_on:
        return play, Button(activity_text.DAILY_BUTTON, launch.key(match_id)), *rest
    return play, *rest


def _admin_buttons(found: Event) -> list[Button]:
    match, buttons = found.match, []
    if found.players:
        buttons.append(Button(text.EXPORT, export.key(match.id)))
    if found.phase is Phase.UPCOMING:
        buttons.append(Button(text.RENAME, ask_name.key(match.id)))
        if match.role_id:
            buttons.append(Button(text.NO_ROLE, drop_role.key(match.id)))
    if found.phase in (Phase.UPCOMING, Phase.OPEN):
        buttons.append(Button(text.CANCEL, cancel.key(match.id), "danger"))
    return buttons


async def _overview(ctx: Context) -> Screen:
    current = await event_states.current(ctx.app, ctx.player)
    buttons = [winners.event_button(each.match) for each in current]
    buttons.append(Button(winner_text.TITLE, winners.shelf_page.key()))
    return Screen(text.overview(current), buttons=tuple(buttons))
