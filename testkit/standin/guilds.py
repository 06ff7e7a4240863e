"""Servers and their roles. Each change that Discord would announce goes out on the gateway."""

from testkit.standin import permissions
from testkit.standin.channels import TextChannel, Thread, VoiceChannel
from testkit.standin.people import Member, User


class Role:
    def __init__(self, guild, name, bits, *, mentionable=False, role_id=None):
        self.name, self.permissions, self.mentionable = name, bits, mentionable
        self.id = role_id or guild.discord.ids.old()
        self.mention = f"<@&{self.id}>"
        self.position = len(guild.roles)
        # Discord itself decides who has it, as with a bot's own role.
        self.managed = False
        guild.roles[self.id] = self

    def payload(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions),
            "position": self.position,
            "mentionable": self.mentionable,
            "managed": self.managed,
        }


class Guild:
    def __init__(self, discord, guild_id, name, bot_permissions):
        self.discord, self.id, self.name = discord, guild_id, name
        self.roles, self.members, self.channels = {}, {}, []
        self.available, self.removed = True, False
        # Discord limits these for a server that it suspects of abuse.
        self.uploads_limited = False
        self.everyone = Role(self, "@everyone", permissions.EVERYONE, role_id=self.id)
        self.channel = TextChannel(self, "general")
        self.me = Member(self, discord.bot, roles=[Role(self, "bot", bot_permissions)])
        self.me.roles[0].managed = True

    def add_member(self, who, *, nick=None, global_name=None, roles=(), installed=False, **granted):
        """`who` is a name, or someone from another server. Grant as in `manage_guild=True`."""
        user = (
            User(self.discord, who, global_name=global_name) if isinstance(who, str) else who.user
        )
        if installed:
            user.install()
        if granted:
            roles = [*roles, self.add_role(f"{user.name}'s role", **granted)]
        return Member(self, user, nick, roles)

    def add_role(self, name, *, mentionable=False, **granted):
        allowed, _ = permissions.allowed_and_denied(granted)
        role = Role(self, name, allowed, mentionable=mentionable)
        self.announce("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": role.payload()})
        return role

    def edit_role(self, role, *, to_top=False, **flags):
        """Grant or withdraw as in `manage_roles=True`. A role starts above all earlier ones."""
        allowed, denied = permissions.allowed_and_denied(flags)
        role.permissions = role.permissions & ~denied | allowed
        if to_top:
            role.position = max(each.position for each in self.roles.values()) + 1
        self.announce("GUILD_ROLE_UPDATE", {"guild_id": str(self.id), "role": role.payload()})

    def delete_role(self, role):
        del self.roles[role.id]
        for member in self.members.values():
            member.roles = [kept for kept in member.roles if kept is not role]
        self.announce("GUILD_ROLE_DELETE", {"guild_id": str(self.id), "role_id": str(role.id)})

    def add_channel(self, name, *, voice=False):
        channel = (VoiceChannel if voice else TextChannel)(self, name)
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel

    def begin_outage(self):
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})
        self.available = False

    def end_outage(self):
        self.available = True
        self.announce("GUILD_CREATE", self.payload() | {"unavailable": False})

    def remove_bot(self):
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.removed = True

    def invite_bot(self):
        self.removed = False
        # A join differs from the end of an outage only by having no `unavailable`.
        self.announce("GUILD_CREATE", self.payload())

    def announce(self, event, payload):
        if self.available and not self.removed:
            self.discord.gateway.dispatch(event, payload, self)

    def payload(self):
        threads = [each for each in self.channels if isinstance(each, Thread)]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.discord.owner.id),
            "member_count": len(self.members),
            "roles": [role.payload() for role in self.roles.values()],
            "channels": [each.payload() for each in self.channels if each not in threads],
            "threads": [
                each.payload()
                for each in threads
                if each.admits(self.discord.bot) and not each.archived
            ],
            "members": [self.me.payload()],
        }
