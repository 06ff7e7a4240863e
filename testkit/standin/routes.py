"""What each REST route does, apart from those of interactions."""

import time

from testkit.standin import permissions
from testkit.standin.commands import ENTRY_POINT, USER_INSTALL, check_commands
from testkit.standin.errors import ApiError, require, unknown
from testkit.standin.messages import EPHEMERAL, Message

_HAS_ACTIVITY = 1 << 17


def get_self(discord, call):
    return discord.bot.payload()


def get_application(discord, call):
    return {
        "id": str(discord.bot.id),
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": discord.owner.payload(),
        "verify_key": "0" * 64,
        "flags": _HAS_ACTIVITY if discord.entry_point else 0,
        "integration_types_config": {str(kind): each for kind, each in discord.installs.items()},
    }


def edit_application(discord, call):
    """The docs do not say that a kind of install which is left out is kept, so here it is not."""
    require(call.body.keys() == {"integration_types_config"}, "the stand-in edits only installs")
    installs = {int(kind): each for kind, each in call.body["integration_types_config"].items()}
    scopes = (installs.get(USER_INSTALL, {}).get("oauth2_install_params") or {}).get("scopes", ())
    require(set(scopes) <= {"applications.commands"}, "a user install has only commands")
    discord.installs = installs
    return get_application(discord, call)


def get_gateway(discord, call):
    return {
        "url": discord.gateway_url,
        "shards": discord.gateway.shards,
        "session_start_limit": {
            "total": 1000,
            "remaining": max(0, 1000 - discord.gateway.identifies),
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        },
    }


def get_commands(discord, call):
    """Translations are left out unless they are asked for."""
    commands = _all_commands(discord)
    if call.query.get("with_localizations") in ("1", "true"):
        return commands
    return [
        {key: value for key, value in command.items() if not key.endswith("_localizations")}
        for command in commands
    ]


def sync_commands(discord, call):
    entry_points = [command for command in call.body if command.get("type") == ENTRY_POINT]
    slash = [command for command in call.body if command not in entry_points]
    check_commands(slash)
    declared = {kind for command in call.body for kind in command.get("integration_types") or ()}
    require(declared <= discord.installs.keys(), "the application does not allow that install")
    require(len(entry_points) <= bool(discord.entry_point), "one Entry Point, for an Activity")
    if discord.entry_point and not entry_points:
        problem = "You cannot remove this app's Entry Point command in a bulk update operation"
        raise ApiError(400, 50240, problem)

    def registered(command, before):
        command_id = before["id"] if before else str(discord.ids.old())
        return command | {"id": command_id, "application_id": str(discord.bot.id), "version": "1"}

    discord.commands = {
        command["name"]: registered(command, discord.commands.get(command["name"]))
        for command in slash
    }
    if entry_points:
        discord.entry_point = registered(entry_points[0], discord.entry_point)
    return _all_commands(discord)


def _all_commands(discord):
    return [*discord.commands.values(), *filter(None, [discord.entry_point])]


def get_user(discord, call):
    return _user(discord, call.params["user"]).payload()


def open_dm(discord, call):
    # A closed inbox shows only when a message is sent.
    return _user(discord, call.body["recipient_id"]).dm_channel.payload()


def get_own_guilds(discord, call):
    after, limit = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
    ids = sorted(guild.id for guild in discord.joined_guilds if guild.id > after)
    return [{"id": str(each), "name": "A server"} for each in ids[:limit]]


def get_guild(discord, call):
    payload = _guild(discord, call).payload()
    return {key: payload[key] for key in ("id", "name", "owner_id", "roles")}


def get_member(discord, call):
    member = _guild(discord, call).members.get(int(call.params["user"]))
    if member is None:
        raise unknown("Member", 10007)
    return member.payload()


def add_member_role(discord, call):
    member, role = _member_and_role(discord, call)
    if role not in member.roles:
        member.roles.append(role)


def remove_member_role(discord, call):
    member, role = _member_and_role(discord, call)
    member.roles = [kept for kept in member.roles if kept is not role]


def _member_and_role(discord, call):
    """It needs Manage Roles, and the role must be an ordinary one below the bot's highest."""
    guild = _guild(discord, call)
    member = guild.members.get(int(call.params["user"]))
    role = guild.roles.get(int(call.params["role"]))
    if member is None:
        raise unknown("Member", 10007)
    if role is None or role is guild.everyone:
        raise unknown("Role", 10011)
    may_manage = permissions.in_channel(guild.me, {}) & permissions.MANAGE_ROLES
    is_below = any(role.position < own.position for own in guild.me.roles)
    if role.managed or not (may_manage and is_below):
        raise ApiError(403, 50013, "Missing Permissions")
    return member, role


def get_channel(discord, call):
    return _channel(discord, call).payload()


def create_message(discord, call):
    channel = _channel(discord, call)
    _require_granted(channel, channel.needed_to_send | _needed_for(call))
    replies_to = _replied_to(channel, call.body.get("message_reference"))
    channel.before_writing(is_edit=False)
    if not channel.guild and not channel.recipient.dms_open:
        raise ApiError(403, 50007, "Cannot send messages to this user", blame=False)
    nonce = call.body.get("nonce")
    # A nonce belongs to its author, whatever the channel.
    earlier, sent_at = discord.nonces.get(str(nonce), (None, 0))
    recent = earlier and time.monotonic() - sent_at < discord.nonce_window
    if recent and call.body.get("enforce_nonce"):
        return earlier.payload()
    message = Message(discord, channel, flags=(call.body.get("flags") or 0) & ~EPHEMERAL)
    message.write(call.body, call.files)
    message.replies_to = replies_to
    if nonce is not None:
        message.nonce = nonce
        discord.nonces[str(nonce)] = message, time.monotonic()
    return message.publish().payload()


def _replied_to(channel, reference):
    if reference is None:
        return None
    if not channel.permissions(channel.discord.bot) & permissions.HISTORY:
        raise ApiError(403, 160002, "Cannot reply without permission to read message history")
    message = channel.posts.get(int(reference["message_id"]))
    require(message or not reference.get("fail_if_not_exists", True), "the reply is to nothing")
    return message


def get_message(discord, call):
    return _message(discord, call, permissions.HISTORY).payload()


def get_messages(discord, call):
    """Those nearest to `after`, newest first. Without the permission there are none."""
    channel, limit = _channel(discord, call), int(call.query.get("limit", 50))
    require(1 <= limit <= 100, "the limit is from 1 to 100")
    if not channel.permissions(discord.bot) & permissions.HISTORY:
        return []
    later = [each for each in channel.messages if each.id > int(call.query["after"])]
    return [message.payload() for message in reversed(later[:limit])]


def edit_message(discord, call):
    message = _message(discord, call, _needed_for(call))
    message.channel.before_writing(is_edit=True)
    _ration_old_edits(discord, message)
    message.edit(call.body, call.files)
    return message.payload()


def delete_message(discord, call):
    _message(discord, call).delete()


def _ration_old_edits(discord, message):
    hour_ago, channel = discord.token_clock() - 3600, message.channel
    if message.sent_at > hour_ago:
        return
    channel.old_edits = [at for at in channel.old_edits if at > hour_ago]
    if len(channel.old_edits) >= discord.old_edits_an_hour:
        problem = "Maximum number of edits to messages older than 1 hour reached. Try again later"
        raise ApiError(400, 30046, problem, blame=False)
    channel.old_edits.append(discord.token_clock())


def _user(discord, user_id):
    if int(user_id) not in discord.users:
        raise ApiError(404, 10013, "Unknown User")
    return discord.users[int(user_id)]


def _guild(discord, call):
    guild = discord.guilds.get(int(call.params["guild"]))
    if guild is None or guild.removed:
        raise unknown("Guild", 10004)
    return guild


def _needed_for(call):
    embed = permissions.EMBED if call.body.get("embeds") else 0
    return embed | (permissions.ATTACH if call.files else 0)


def _channel(discord, call, needed=0):
    channel = discord.channels.get(int(call.params["channel"]))
    if channel is None:
        raise unknown("Channel", 10003)
    if channel.guild and not channel.guild.available:
        raise ApiError(503, 0, "Service Unavailable", blame=False)
    if not channel.admits(discord.bot) or not channel.has_bot:
        raise ApiError(403, 50001, "Missing Access", blame=False)
    _require_granted(channel, needed)
    return channel


def _require_granted(channel, needed):
    if needed & ~channel.permissions(channel.discord.bot):
        raise ApiError(403, 50013, "Missing Permissions", blame=False)


def _message(discord, call, needed=0):
    message = _channel(discord, call, needed).posts.get(int(call.params["message"]))
    if message is None:
        raise unknown("Message", 10008)
    return message
