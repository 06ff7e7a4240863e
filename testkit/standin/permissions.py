"""Permission bits, by discord.py's names, and Discord's order of applying overwrites."""

from discord import Permissions


def bits(*names):
    return Permissions(**dict.fromkeys(names, True)).value


def allowed_and_denied(flags):
    """Split `{"send_messages": False, ...}` into two sets of bits."""
    return (
        bits(*(name for name, allowed in flags.items() if allowed)),
        bits(*(name for name, allowed in flags.items() if not allowed)),
    )


ALL = Permissions.all().value
ADMINISTRATOR = bits("administrator")
VIEW = bits("view_channel")
SEND = bits("send_messages")
SEND_IN_THREADS = bits("send_messages_in_threads")
MANAGE_THREADS = bits("manage_threads")
MANAGE_ROLES = bits("manage_roles")
CONNECT = bits("connect")
EMBED = bits("embed_links")
ATTACH = bits("attach_files")
HISTORY = bits("read_message_history")
MENTION_EVERYONE = bits("mention_everyone")
USE_ACTIVITIES = bits("use_embedded_activities")
USE_EXTERNAL_APPS = bits("use_external_apps")

# Less than a new server grants, so that a bot cannot lean on what it never asked for.
EVERYONE = VIEW | SEND | USE_ACTIVITIES | USE_EXTERNAL_APPS | bits("use_application_commands")
INVITED_BOT = VIEW | SEND | EMBED | ATTACH | HISTORY
# All that an app is given where it is not a member.
AS_GUEST = ATTACH | EMBED | MENTION_EVERYONE
IN_DM = INVITED_BOT | MENTION_EVERYONE


def in_channel(member, overwrites):
    """`overwrites` maps a role's or member's id to its (allow, deny) bits."""
    everyone = member.guild.everyone
    granted = everyone.permissions
    roles_allow = roles_deny = 0
    for role in member.roles:
        granted |= role.permissions
        allow, deny = overwrites.get(role.id, (0, 0))
        roles_allow |= allow
        roles_deny |= deny
    if granted & ADMINISTRATOR:
        return ALL
    for allow, deny in (
        overwrites.get(everyone.id, (0, 0)),
        (roles_allow, roles_deny),
        overwrites.get(member.id, (0, 0)),
    ):
        granted = granted & ~deny | allow
    return granted
