"""Where the bot is not a member, it can only answer. So answers do the work of its timers.

The day's first Play posts the board, and opening a lobby posts it. `bot.discord.group_messages`
keeps both up to date for a while after each press.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.core.app import App
from bot.core.refusals import RefusedError
from bot.features.groups import rules as group_rules
from bot.features.groups import text
from bot.features.preferences import languages
from bot.features.races import states as race_states
from bot.features.races import text as race_text
from bot.features.races.states import Phase, RaceState
from bot.features.sign_in.links import TargetType
from bot.i18n import markup, reading
from bot.i18n.reader import current_reader
from bot.screens import challenges, daily, games, menu, races, sprint
from bot.screens.context import Context
from bot.screens.handlers import Work
from bot.screens.screen import Form, Screen


class Live(Enum):
    """The public messages that change."""

    POST = auto()
    RACE = auto()
    CHALLENGE = auto()


# Each is known by a button whose key holds the id of its daily, race or challenge.
_KNOWN_BY = {
    menu.more.name: Live.POST,
    races.join.name: Live.RACE,
    races.play.name: Live.RACE,
    challenges.show.name: Live.CHALLENGE,
}


class Subject(NamedTuple):
    place_id: int
    kind: Live
    id: int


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
    pressed = key.partition(":")[0]
    # The group does not have to wait for somebody who can type `/daily`.
    is_play = pressed in (games.play_daily.name, sprint.open_sprint.name)
    if is_play and (post := await daily.post_as_reply(ctx)):
        return replace(post, then=result)
    return await _with_lobby(ctx, result, pressed) if ctx.may_post else result


def subject_of(ctx: Context, keys: Sequence[str]) -> Subject | None:
    """Of a public message with these buttons, if it is in a group and is one that changes."""
    if ctx.bot_is_member:
        return None
    for name, *ids in (key.split(":") for key in keys):
        if ids and name in _KNOWN_BY:
            return Subject(ctx.player.server_id, _KNOWN_BY[name], int(ids[0]))
    return None


async def up_to_date(app: App, subject: Subject) -> Screen | None:
    """What its message should say now. None if it is gone, or its place is no longer a group."""
    if not await group_rules.is_open_group(app, subject.place_id):
        return None
    try:
        if subject.kind is Live.CHALLENGE:
            return await challenges.group_message(app, subject.place_id, subject.id)
        if subject.kind is Live.RACE:
            return _race_message(app, await race_states.watch(app, subject.place_id, subject.id))
        return await daily.group_post(app, subject.place_id, subject.id)
    except RefusedError:
        return None


async def _with_lobby(ctx: Context, result: Screen, pressed: str) -> Screen:
    """A race in a group has no channel, so its own screens do not know of a public message."""
    target = result.link and result.link.target
    may_open = pressed in ("", races.rematch.name, menu.open_race.name)
    if not (target and target.kind is TargetType.RACE and (may_open or pressed == races.join.name)):
        return result
    state = await race_states.watch(ctx.app, ctx.player.server_id, target.id)
    if state.phase is not Phase.LOBBY:
        return result
    lobby = _race_message(ctx.app, state)
    public = {races.play.key(target.id), *(each.key for each in lobby.buttons)}
    rest = tuple(each for each in result.buttons if each.key not in public)
    if not may_open:
        return replace(result, buttons=rest)
    if not state.is_host(ctx.player):
        return result
    opened = race_text.lobby_opened(replace(state.race, channel_id=ctx.channel_id))
    return replace(lobby, then=replace(result, text=opened, buttons=rest))


def _race_message(app: App, state: RaceState) -> Screen:
    message = races.race_message(app, state)
    if state.phase is Phase.RUNNING:
        with reading(languages.server_language(app, state.race.server_id)):
            message = replace(message, text=markup.lines(message.text, text.PRESS_TO_UPDATE))
    return message
