"""Races. Buttons change the race; its public message follows by itself (`race_message`)."""

from collections.abc import Iterator
from typing import Annotated

from bot.core.app import App
from bot.core.text import labels
from bot.features.activity import text as activity_text
from bot.features.activity.rules import Activity
from bot.features.pacers import text as pacer_text
from bot.features.pacers.model import CHOICES
from bot.features.preferences.languages import server_language
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.features.races import text as race_text
from bot.features.races.model import Race
from bot.features.races.states import Phase, RaceState
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import lazy, reading
from bot.screens.boards import opening_picture
from bot.screens.commands import Option, command
from bot.screens.components import button, key_of
from bot.screens.context import Context
from bot.screens.games import way_in
from bot.screens.screen import Button, Delivery, Link, Screen

_MINUTES = Option(
    lazy("How long it lasts (2 unless you say, or 10 where moves must be typed)"),
    min=1,
    max=race_rules.MOST_MINUTES,
)


@command("race", lazy("Open a lobby: everyone on one board, against the clock"))
async def race(ctx: Context, minutes: Annotated[int | None, _MINUTES] = None) -> Screen:
    """It joins a lobby that is waiting here, unless it asks for another length."""

    def suits(lobby: Race) -> bool:
        return lobby.channel_id in (None, ctx.channel_id) and minutes in (None, lobby.minutes)

    if minutes is not None:
        length = minutes
    elif ctx.can_drag:
        length = race_rules.ORIGINAL_MINUTES
    else:
        length = race_rules.DEFAULT_MINUTES
    channel_id = ctx.channel_to_post_in()
    lobby = await race_rules.open_lobby(ctx.app, ctx.player, channel_id, length, suits)
    return await _entered(ctx, lobby)


@button("join")
async def join(ctx: Context, race_id: int) -> Screen:
    joined = await race_rules.join(ctx.app, ctx.player, race_id)
    return _with_link(race_text.joined(joined), joined)


@button("leave")
async def leave(ctx: Context, race_id: int) -> Screen:
    return Screen(race_text.left(await race_rules.leave(ctx.app, ctx.player, race_id)))


@button("cancel-race")
async def cancel(ctx: Context, race_id: int) -> Screen:
    lobby = await race_rules.cancel(ctx.app, ctx.player, race_id, is_admin=ctx.manages_server)
    return Screen(race_text.cancelled(lobby))


@button("two-minutes")
async def two_minutes(ctx: Context, race_id: int) -> Screen:
    lobby = await race_rules.set_minutes(
        ctx.app, ctx.player, race_id, race_rules.ORIGINAL_MINUTES, is_admin=ctx.manages_server
    )
    return _with_link(race_text.made_original(lobby), lobby)


@button("pacers")
async def pacers(_ctx: Context, race_id: int) -> Screen:
    buttons = (Button(pacer_text.label(each), set_pacer.key(race_id, each)) for each in CHOICES)
    return Screen(pacer_text.ABOUT, buttons=tuple(buttons))


@button("pacer")
async def set_pacer(ctx: Context, race_id: int, choice: int) -> Screen:
    lobby = await race_rules.set_pacer(
        ctx.app, ctx.player, race_id, choice, is_admin=ctx.manages_server
    )
    return _with_link(race_text.pacer_chosen(lobby), lobby)


@button("start")
async def start(ctx: Context, race_id: int) -> Screen:
    started = await race_rules.start(ctx.app, ctx.player, race_id, is_admin=ctx.manages_server)
    return _with_link(race_text.started(started), started)


@button("race")
async def play(ctx: Context, race_id: int) -> Screen:
    view = await race_rules.open_game(ctx.app, ctx.player, race_id)
    return await way_in(view, can_drag=ctx.can_drag)


@button("rematch")
async def rematch(ctx: Context, race_id: int) -> Screen:
    lobby = await race_rules.rematch(ctx.app, ctx.player, race_id, ctx.channel_to_post_in())
    return await _entered(ctx, lobby)


async def _entered(ctx: Context, lobby: Race) -> Screen:
    is_host = (await race_states.watch(ctx.app, lobby.server_id, lobby.id)).is_host(ctx.player)
    return _with_link(race_text.lobby_opened(lobby) if is_host else race_text.joined(lobby), lobby)


def race_message(app: App, state: RaceState) -> Screen:
    contest = state.race.contest
    with reading(server_language(app, state.race.server_id)):
        revealed = contest and state.phase is not Phase.COUNTDOWN
        attachments = (opening_picture(contest),) if contest and revealed else ()
        buttons = tuple(_public_buttons(app, state))
        return Screen(race_text.message(state), attachments, buttons, Delivery.PUBLIC)


def _public_buttons(app: App, state: RaceState) -> Iterator[Button]:
    race_id, phase = state.race.id, state.phase
    if phase is Phase.OVER:
        yield Button(labels.REMATCH, rematch.key(race_id), "primary")
        yield Button(labels.MY_RESULT, play.key(race_id))
    elif phase.is_final:
        yield Button(labels.NEW_RACE, rematch.key(race_id), "primary")
    elif phase is Phase.RUNNING:
        yield Button(labels.PLAY, play.key(race_id), "primary")
    else:
        yield Button(labels.JOIN, join.key(race_id), "primary")
    if app.part(Activity).is_on and not phase.is_final:
        yield Button(activity_text.RACE_BUTTON, key_of("launch-race", race_id))
    if phase is Phase.LOBBY:
        yield from _lobby_buttons(race_id)
        if app.has_page and state.race.minutes != race_rules.ORIGINAL_MINUTES:
            yield Button(labels.TWO_MINUTES, two_minutes.key(race_id))


def _lobby_buttons(race_id: int) -> tuple[Button, ...]:
    return (
        Button(labels.START, start.key(race_id)),
        Button(labels.LEAVE, leave.key(race_id)),
        Button(labels.CANCEL, cancel.key(race_id)),
    )


def _with_link(text: str, race: Race) -> Screen:
    """For a race with no public message, the reply carries the buttons too."""
    buttons: tuple[Button, ...] = ()
    if race.channel_id is None:
        buttons = () if race.contest else _lobby_buttons(race.id)
        buttons += (Button(labels.PLAY, play.key(race.id), "primary"),)
    if race.contest is None:
        label = pacer_text.PACER if race.pacer else pacer_text.ADD
        buttons += (Button(label, pacers.key(race.id)),)
    return Screen(text, buttons=buttons, link=Link(labels.DRAG, Target(TargetType.RACE, race.id)))
