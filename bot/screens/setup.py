"""`/setup`: a server's daily post, time zone and language."""

from typing import Annotated

from bot.core.refusals import require_at_most_one
from bot.features.fair_play import rules as fair_play_rules
from bot.features.fair_play import text as fair_play_text
from bot.features.posts import text as post_text
from bot.features.preferences import languages
from bot.features.setup import rules as setup_rules
from bot.features.setup import text
from bot.i18n import lazy
from bot.i18n.reader import current_reader
from bot.screens.commands import Option, command
from bot.screens.context import ChannelId, Context, Role
from bot.screens.language_options import SERVER_LANGUAGE, LanguageChoice
from bot.screens.options import short_text, zone_text
from bot.screens.screen import Screen

_ZONE = zone_text(lazy("The time zone whose midnight starts a new board, such as Seoul"))
_ANNOUNCE = Option(lazy("Post a line when the lead changes hands, or a race is won"))


@command(
    "setup",
    lazy("The daily post, the sprint, and this server's time zone and language"),
    managers_only=True,
    open_in_chats=True,
)
async def setup(
    ctx: Context,
    channel: Annotated[ChannelId | None, Option(lazy("Where the board is posted each day"))] = None,
    time: Annotated[str | None, short_text(lazy("When it is posted, such as 09:00"))] = None,
    zone: Annotated[str | None, _ZONE] = None,
    role: Annotated[Role | None, Option(lazy("A role to ping with the post"))] = None,
    no_role: Annotated[bool, Option(lazy("Stop pinging a role"))] = False,
    off: Annotated[bool, Option(lazy("Stop the daily post"))] = False,
    sprint: Annotated[bool | None, Option(lazy("Offer the two-minute sprint each day"))] = None,
    language: Annotated[LanguageChoice | None, SERVER_LANGUAGE] = None,
    announce: Annotated[bool | None, _ANNOUNCE] = None,
) -> Screen:
    """With no option it shows the settings. A new server takes its first admin's language."""
    require_at_most_one(channel=channel, off=off or None)
    require_at_most_one(role=role, no_role=no_role or None)
    if time or role:
        ctx.require_bot_is_member()
    if channel:
        ctx.require_can_post(channel)
    server_id = ctx.player.server_id
    if any((channel, time, zone, role, no_role, off)) or (sprint, announce) != (None, None):
        result = await setup_rules.change(
            ctx.app,
            server_id,
            channel_id=channel,
            time=time,
            zone=zone,
            role_id=role.id if role else None,
            no_role=no_role,
            off=off,
            sprint=sprint,
            announce=announce,
        )
    else:
        result = await setup_rules.current(ctx.app, server_id)
    if language:
        await languages.choose_for_server(ctx.app, server_id, language.value)
    await languages.choose_for_new_server(ctx.app, server_id, current_reader().language.code)

    warnings, posted_in = [], result.server.channel_id
    if role and posted_in and not (role.mentionable or ctx.may_ping_any_role(posted_in)):
        warnings.append(str(text.ROLE_NOT_PINGABLE))
    if posted_in and (missing := ctx.missing_permissions(posted_in)):
        warnings.append(f"⚠️ {post_text.missing_permissions(missing, posted_in)}")
    if notes := await fair_play_rules.notes(ctx.app, server_id):
        warnings.append(fair_play_text.in_setup(notes))
    has_own = languages.has_own_language(server_id)
    public_language = languages.server_language(ctx.app, server_id) if has_own else None
    role_id = result.server.role_id
    role_is_gone = bool(role_id and not role and not ctx.role_exists(role_id))
    return Screen(
        text.server(
            result,
            public_language,
            warnings,
            ctx.dragging,
            has_sprint=ctx.app.has_sprint,
            role_is_gone=role_is_gone,
        )
    )
