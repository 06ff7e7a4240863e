"""`/audit`: fair play notes, striking a score and unranking a member."""

import logging
from dataclasses import replace
from typing import Annotated

from bot.core.refusals import RefusedError
from bot.core.text import labels, names
from bot.features.fair_play import notices
from bot.features.fair_play import text as fair_play_text
from bot.features.moderation import rules as moderation_rules
from bot.features.moderation import text
from bot.features.moderation.refusals import ModerationReason
from bot.features.moderation.rules import Audit
from bot.features.replays.rules import contest_named
from bot.i18n import lazy, markup
from bot.play.kinds import Kind
from bot.play.players.model import Player
from bot.screens.commands import Option, command
from bot.screens.components import button
from bot.screens.context import Context
from bot.screens.options import EARLIER_DAY, GAME
from bot.screens.screen import Button, Delivery, Screen

log = logging.getLogger(__name__)

_MEMBER = Option(lazy("Whose games. Leave it out for this server's fair play notes"))


@command(
    "audit",
    lazy("Look into doubtful play: strike a score, or unrank a member"),
    managers_only=True,
    moderators_too=True,
)
async def audit(
    ctx: Context,
    member: Annotated[Player | None, _MEMBER] = None,
    day: Annotated[str | None, EARLIER_DAY] = None,
    race: Annotated[int | None, Option(lazy("A race, by its number"), min=1)] = None,
    game: Annotated[Kind | None, GAME] = None,
) -> Screen:
    if not (day or race or game):
        return await (show_member(ctx, member.user_id) if member else _server(ctx))
    if member is None:
        raise RefusedError(ModerationReason.NEEDS_MEMBER)
    contest = await contest_named(ctx.app, ctx.player.server_id, day, race, game)
    return _game(await moderation_rules.audit(ctx.app, contest, member.user_id))


@button("audit-member", managers_only=True, moderators_too=True)
async def show_member(ctx: Context, user_id: int, page: int = 1) -> Screen:
    found = await moderation_rules.audit_member(ctx.app, ctx.player.server_id, user_id, page)
    buttons = [_strike_button(found.today)] if found.today else []
    if found.page > 1:
        buttons.append(Button(text.LATER, show_member.key(user_id, found.page - 1)))
    if found.page < found.pages:
        buttons.append(Button(text.EARLIER, show_member.key(user_id, found.page + 1)))
    buttons.append(_unrank_button(user_id, found.unranked))
    buttons += (
        Button(fair_play_text.title(game), show_game.key(game.id)) for game, _times in found.games
    )
    return Screen(text.member(found), buttons=tuple(buttons), delivery=Delivery.EDIT)


@button("audit-game", managers_only=True, moderators_too=True)
async def show_game(ctx: Context, game_id: int) -> Screen:
    return _game(await moderation_rules.audit_game(ctx.app, ctx.player.server_id, game_id))


@button("strike", managers_only=True, moderators_too=True)
async def set_struck(ctx: Context, game_id: int, struck: bool) -> Screen:
    admin_id, server_id = ctx.player.user_id, ctx.player.server_id
    found = await moderation_rules.set_struck(ctx.app, server_id, game_id, struck)
    log.info("User %d %s game %d", admin_id, "struck" if struck else "restored", game_id)
    return _game(found)


@button("unrank", managers_only=True, moderators_too=True)
async def set_unranked(ctx: Context, user_id: int, unranked: bool) -> Screen:
    admin_id, server_id = ctx.player.user_id, ctx.player.server_id
    await moderation_rules.set_unranked(ctx.app, server_id, user_id, unranked)
    action = "unranked" if unranked else "brought back"
    log.info("User %d %s user %d in server %d", admin_id, action, user_id, server_id)
    if unranked:
        return await show_member(ctx, user_id)
    screen = await _server(ctx)
    return replace(screen, text=markup.lines(text.BROUGHT_BACK, screen.text))


async def owed_notice(ctx: Context) -> Screen | None:
    """For a moderator whom no direct message reached. It follows the answer that they asked for."""
    notice = await notices.owed(ctx.app, ctx.player)
    if notice is None:
        return None

    async def after_send(delivered: bool) -> None:
        if delivered:
            await notices.record(ctx.app, notice.event, None)

    buttons = _member_buttons([note.member for note in notice.notes])
    return Screen(fair_play_text.notice(notice), buttons=buttons, after_send=after_send)


def _member_buttons(members: list[Player]) -> tuple[Button, ...]:
    named = names.told_apart(members)
    return tuple(Button(name, show_member.key(user_id)) for user_id, name in named.items())


async def _server(ctx: Context) -> Screen:
    found = await moderation_rules.audit_server(ctx.app, ctx.player.server_id)
    listed = [note.member for note in found.notes] + found.unranked[: text.MOST_UNRANKED_LISTED]
    return Screen(text.server(found), buttons=_member_buttons(listed), delivery=Delivery.EDIT)


def _game(found: Audit) -> Screen:
    buttons = (
        _strike_button(found),
        Button(text.ALL_GAMES, show_member.key(found.member.user_id)),
        _unrank_button(found.member.user_id, found.unranked),
    )
    return Screen(text.audit(found), buttons=buttons, delivery=Delivery.EDIT)


def _strike_button(found: Audit) -> Button:
    flip = set_struck.key(found.game_id, not found.struck)
    return Button(labels.RESTORE, flip) if found.struck else Button(labels.STRIKE, flip, "danger")


def _unrank_button(user_id: int, unranked: bool) -> Button:
    flip = set_unranked.key(user_id, not unranked)
    return Button(text.BRING_BACK, flip) if unranked else Button(text.UNRANK, flip, "danger")
