"""`/challenge`, its buttons and its public message."""

from dataclasses import replace
from typing import Annotated

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.core.text import labels, refusals
from bot.features.activity import text as activity_text
from bot.features.activity.rules import Activity
from bot.features.groups import text as group_text
from bot.features.matches import challenge_states, challenges
from bot.features.matches import challenge_text as text
from bot.features.matches import rules as match_rules
from bot.features.matches.challenge_states import Challenge
from bot.features.matches.challenges import Made
from bot.features.matches.model import Match
from bot.features.matches.refusals import MatchReason
from bot.features.preferences.languages import server_language
from bot.features.sign_in.links import Target, TargetType
from bot.i18n import lazy, markup, reading
from bot.play.contests import scheduled
from bot.play.players.model import Player
from bot.screens import activity, games
from bot.screens.commands import Option, command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.screen import Button, Delivery, Link, Screen
from bot.screens.shared.ways_in import open_address

_MEMBER = Option(lazy("Whom to challenge (everyone here, unless you say)"))


@command("challenge", lazy("Challenge a friend on one hidden board, now or tomorrow"))
async def challenge(ctx: Context, member: Annotated[Player | None, _MEMBER] = None) -> Screen:
    if member and member.user_id in ctx.bots:
        raise RefusedError(MatchReason.A_BOT, name=member.name)
    if member and member.user_id in ctx.outsiders:
        raise RefusedError(MatchReason.NOT_HERE, name=member.name)
    return await _made(ctx, await challenges.make(ctx.app, ctx.player, member, _channel(ctx)))


@button("new-challenge")
async def new_challenge(ctx: Context, game_id: int | None = None) -> Screen:
    made = await challenges.make(ctx.app, ctx.player, None, _channel(ctx), after_game=game_id)
    return await _made(ctx, made)


@button("challenge-rematch")
async def rematch(ctx: Context, match_id: int) -> Screen:
    return await _made(ctx, await challenges.rematch(ctx.app, ctx.player, match_id, _channel(ctx)))


@button("challenge")
async def show(ctx: Context, match_id: int) -> Screen:
    """It starts no clock, as Discord could take seconds to show the board."""
    found, user_id = await challenge_states.see(ctx.app, ctx.player, match_id), ctx.player.user_id
    board = await match_rules.board(ctx.app, ctx.player, found.contest_id)
    buttons, note = [], None
    if board.can_start and ctx.in_terminal:
        buttons.append(Button(labels.START, start.key(match_id), "primary"))
    elif board.can_start:
        note = text.how_to_start()
    elif board.obstacle and not found.is_over:
        note = refusals.explain(board.obstacle)
        if board.obstacle.reason is MatchReason.FOR_TWO_OTHERS:
            return Screen(note, buttons=(Button(text.NEW, new_challenge.key(), "primary"),))
    if found.offers_rematch_to(user_id):
        buttons.append(Button(labels.REMATCH, rematch.key(match_id), "primary"))
    if board.view and not board.view.is_over:
        buttons.append(Button(labels.KEEP_PLAYING, games.show_game.key(board.view.record.id)))
    if found.can_be_called_off_by(user_id):
        label = text.CANCEL if user_id == found.match.host_id else text.DECLINE
        buttons.append(Button(label, call_off.key(match_id)))
    return Screen(
        markup.lines(text.message(found), note),
        buttons=tuple(buttons),
        delivery=Delivery.EDIT,
        link=Link(text.OPEN, Target(TargetType.CHALLENGE, match_id)),
    )


@button("launch-challenge")
async def launch(ctx: Context, match_id: int) -> Screen:
    in_chat = await show(ctx, match_id)
    return activity.launching(ctx, Target(TargetType.CHALLENGE, match_id), in_chat)


@button("start-challenge")
async def start(ctx: Context, match_id: int) -> Screen:
    if not ctx.in_terminal:
        return await show(ctx, match_id)
    found = await challenge_states.get(ctx.app.read(), ctx.player.server_id, match_id)
    return await games.own_board(await match_rules.start(ctx.app, ctx.player, found.contest_id))


@button("call-off-challenge")
async def call_off(ctx: Context, match_id: int) -> Screen:
    await challenges.call_off(ctx.app, ctx.player, match_id)
    found = await challenge_states.see(ctx.app, ctx.player, match_id)
    has_declined = found.match.rival_id == ctx.player.user_id
    buttons = (Button(text.TAKE_NONE, set_takes_challenges.key(False)),) if has_declined else ()
    return Screen(text.message(found), buttons=buttons, delivery=Delivery.EDIT)


@button("take-challenges")
async def set_takes_challenges(ctx: Context, takes: bool) -> Screen:
    """A button, as a friend in a group may have no `/settings`."""
    await challenges.set_takes_challenges(ctx.app, ctx.player, takes)
    undo = Button(text.TAKE_NONE if takes else text.TAKE_AGAIN, set_takes_challenges.key(not takes))
    return Screen(text.setting(takes), buttons=(undo,), delivery=Delivery.EDIT)


async def challenge_post(app: App, match: Match) -> tuple[Screen, Screen | None]:
    """Its public message, and the reply that tells its ending, once there is one."""
    found = await _as_all_see_it(app, match.server_id, match.id)
    with reading(server_language(app, match.server_id)):
        message = _message(app, found)
        if not (found.has_result or match.ending_id):
            return message, None
        pings = (match.host_id,) if match.host_id else ()
        return message, replace(message, text=text.ending(found), pings=pings, addresses=())


async def group_message(app: App, place_id: int, match_id: int) -> Screen:
    """Where the bot is not a member, only a press can bring the message up to date."""
    found = await _as_all_see_it(app, place_id, match_id)
    with reading(server_language(app, place_id)):
        return _message(app, found, None if found.is_over else group_text.PRESS_TO_UPDATE)


async def _as_all_see_it(app: App, server_id: int, match_id: int) -> Challenge:
    found = await challenge_states.get(app.read(), server_id, match_id)
    return await challenge_states.with_tally(app.read(), found, None)


def _message(app: App, found: Challenge, note: str | None = None) -> Screen:
    match, is_open = found.match, not found.is_over
    page = open_address(app, match.server_id, f"challenge/{match.id}")
    return Screen(
        markup.lines(text.message(found, mentions=is_open), note),
        buttons=_buttons(app, found),
        addresses=() if match.called_off else page,
        delivery=Delivery.PUBLIC,
        pings=(match.rival_id,) if match.rival_id and is_open else (),
    )


def _buttons(app: App, found: Challenge) -> tuple[Button, ...]:
    match = found.match
    if found.has_result:
        again = Button(labels.REMATCH, rematch.key(match.id), "primary")
        return again, Button(text.RESULT, show.key(match.id))
    if found.is_over:
        return (Button(text.NEW, new_challenge.key()),)
    buttons = [Button(labels.PLAY, show.key(match.id), "primary")]
    if app.part(Activity).is_on:
        buttons.append(Button(activity_text.DAILY_BUTTON, launch.key(match.id)))
    if match.rival_id and found.can_be_called_off_by(match.rival_id):
        buttons.append(Button(text.DECLINE, call_off.key(match.id)))
    return tuple(buttons)


async def _made(ctx: Context, made: Made) -> Screen:
    match = made.challenge.match
    own = replace(await show(ctx, match.id), delivery=Delivery.PRIVATE)
    if not made.is_new:
        return replace(own, text=markup.lines(text.ALREADY_OPEN, own.text))
    if not ctx.may_post:
        return replace(own, text=markup.lines(own.text, text.ON_THE_PAGE))
    if ctx.bot_is_member:
        return own
    return replace(await group_message(ctx.app, match.server_id, match.id), then=own)


def _channel(ctx: Context) -> int | None:
    """Where the bot is to post the challenge by itself."""
    scheduled.require_server(ctx.player.server_id)
    return None if ctx.in_terminal else ctx.channel_to_post_in()
