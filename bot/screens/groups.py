"""What differs where the bot is not a member, and can only answer."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.core.refusals import RefusedError
from bot.features.groups import rules as group_rules
from bot.features.preferences import languages
from bot.i18n.reader import current_reader
from bot.screens.context import Context
from bot.screens.screen import Form, Screen


async def answer(
    ctx: Context, work: Callable[[Context], Awaitable[Screen | Form]]
) -> Screen | Form:
    """Every request from a group goes through here. A new one takes its first user's language."""
    app, place_id = ctx.app, ctx.player.server_id
    try:
        is_new = await group_rules.enter(app, place_id)
    except RefusedError as refusal:
        return await work(replace(ctx, shut_out=refusal.reason))
    if is_new:
        await languages.choose_for_new_server(app, place_id, current_reader().language.code)
    try:
        return await work(ctx)
    finally:
        await group_rules.note_member(app, ctx.player)
