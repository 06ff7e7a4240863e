"""Where the bot is not a member, it can only answer. So answers do the work of its timers.

A press brings its own message up to date, the day's first Play posts the board, and opening a lobby
posts it.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from bot.core.refusals import RefusedError
from bot.core.text import labels
from bot.features.activity.rules import Activity
from bot.features.groups import rules as group_rules
from bot.features.groups import text
from bot.features.posts import rules as post_rules
from bot.features.preferences import languages
from bot.features.races import states as race_states
from bot.features.races import text as race_text
from bot.features.races.states import Phase, RaceState
from bot.features.sign_in.links import TargetType
from bot.i18n import markup, reading
from bot.i18n.reader import current_reader
from bot.play.contests import daily as daily_rules
from bot.play.contests.model import Contest
from bot.screens import activity, challenges, daily, games, leaderboards, menu, races, sprint
from bot.screens.components import ComponentHandler
from bot.screens.context import Context
from bot.screens.screen import Button, Form, Screen

Work = Callable[[Context], Awaitable[Screen | Form]]


async def answer(ctx: Context, work: Work, key: str) -> Screen | Form:
    """Every request from a group goes through here. `key` is empty for a command."""
    app, place_id = ctx.app, ctx.player.server_id
    try:
        is_new = await group_rules.enter(app, place_id)
    except RefusedError as refusal:
        return await work(replace(ctx, shut_out=refusal.reason))
    if is_new:
        # Nobody has to find the settings to get their own language.
        await languages.choose_for_new_server(app, place_id, current_reader().language.code)
    try:
        result = await work(ctx)
    finally:
        await group_rules.note_member(app, ctx.player)
    if isinstance(result, Form) or result.launches_activity:
        return result
    if result.follow:
        return _with_menu(ctx, result, await daily_rules.today(app, place_id))
    if not ctx.may_post:
        return result
    pressed = key.partition(":")[0]
    return await _with_lobby(ctx, await _with_post(ctx, result, pressed), pressed)


async def up_to_date(ctx: Context, keys: Sequence[str]) -> Screen | None:
    """What the public message with these buttons should say now, if it is one that changes."""
    app, place_id = ctx.app, ctx.player.server_id
    if not await group_rules.is_open_group(app, place_id):
        return None
    try:
        if contest_id := _id_in(keys, menu.more):
            day = await daily_rules.by_id(app, place_id, contest_id)
            return _with_menu(ctx, await daily.post_as_of_now(app, day), day)
        if race_id := _id_in(keys, races.join, races.play):
            return _race_message(ctx, await race_states.watch(app, place_id, race_id))
        if match_id := _id_in(keys, challenges.show):
            return await challenges.group_message(app, place_id, match_id)
    except RefusedError:
        # It has been deleted, and the press itself says so.
        return None
    return None


async def _with_post(ctx: Context, result: Screen, pressed: str) -> Screen:
    """The group does not have to wait for somebody who can type `/daily`."""
    if pressed not in (games.play_daily.name, sprint.open_sprint.name):
        return result
    today = await post_rules.claim_as_reply(ctx.app, ctx.player.server_id)
    if today is None:
        return result

    async def after_send(delivered: bool) -> None:
        await post_rules.record_reply(ctx.app, today, delivered=delivered)

    post = _with_menu(ctx, await daily.daily_post(ctx.app, today), today)
    return replace(post, after_send=after_send, then=result)


async def _with_lobby(ctx: Context, result: Screen, pressed: str) -> Screen:
    target = result.link and result.link.target
    may_open = pressed in ("", races.rematch.name, menu.open_race.name)
    if not (may_open and target and target.kind is TargetType.RACE):
        return result
    state = await race_states.watch(ctx.app, ctx.player.server_id, target.id)
    if state.phase is not Phase.LOBBY or not state.is_host(ctx.player):
        return result
    opened = race_text.lobby_opened(replace(state.race, channel_id=ctx.channel_id))
    lobby = _race_message(ctx, state)
    # Pressed in private, these would leave the lobby's message out of date.
    public = {races.play.key(target.id), *(each.key for each in lobby.buttons)}
    rest = tuple(each for each in result.buttons if each.key not in public)
    return replace(lobby, then=replace(result, text=opened, buttons=rest))


def _with_menu(ctx: Context, post: Screen, day: Contest) -> Screen:
    """It takes the leaderboard's place, as a post has room for only five buttons."""
    table = leaderboards.leaderboard_button(day).key
    with reading(languages.server_language(ctx.app, day.server_id)):
        more = Button(text.MORE, menu.more.key(day.id))
    return replace(post, buttons=(*(each for each in post.buttons if each.key != table), more))


def _race_message(ctx: Context, state: RaceState) -> Screen:
    app, contest = ctx.app, state.race.contest
    message = races.race_message(app, state, can_drag=app.has_page)
    with reading(languages.server_language(app, state.race.server_id)):
        if contest and state.phase is Phase.COUNTDOWN:
            play = Button(labels.PLAY, races.play.key(state.race.id), "primary")
            message = replace(
                message, text=text.countdown(race_text.title(state.race), contest), buttons=(play,)
            )
        if contest and not state.phase.is_final:
            message = replace(message, text=markup.lines(message.text, text.PRESS_TO_UPDATE))
    if app.part(Activity).is_on:
        return activity.with_race_button(app, message, state)
    return message


def _id_in(keys: Sequence[str], *handlers: ComponentHandler[..., Screen]) -> int | None:
    """What the first of those buttons that is among the keys leads to."""
    names = {handler.name for handler in handlers}
    parts = (key.split(":") for key in keys)
    return next((int(ids[0]) for name, *ids in parts if name in names), None)
