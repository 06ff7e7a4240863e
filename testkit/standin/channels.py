from testkit.standin import permissions
from testkit.standin.errors import ApiError

_LONG_AGO = "2024-01-01T00:00:00+00:00"


class Channel:
    guild = None
    needed_to_send = permissions.SEND

    def __init__(self, discord):
        self.discord = discord
        self.id = discord.ids.old()
        self.mention = f"<#{self.id}>"
        self.posts = {}
        self.old_edits = []
        discord.channels[self.id] = self

    @property
    def messages(self):
        """The bot's messages that everyone here can see, oldest first."""
        return list(self.posts.values())

    @property
    def has_bot(self):
        return not (self.guild and self.guild.removed)

    @property
    def context(self):
        """As in an interaction: a server, the bot's own DM, or any other private chat."""
        return 0 if self.guild else 1 if self.has_bot else 2

    def admits(self, user):
        return bool(self.permissions(user) & permissions.VIEW)

    def before_writing(self, *, is_edit):
        """Raise Discord's error if the channel's state forbids it."""


class DirectChannel(Channel):
    def __init__(self, recipient):
        super().__init__(recipient.discord)
        self.recipient = recipient

    def permissions(self, user):
        return permissions.IN_DM

    def payload(self):
        return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}


class TextChannel(Channel):
    def __init__(self, guild, name):
        super().__init__(guild.discord)
        self.guild, self.name = guild, name
        self.overwrites = {}
        guild.channels.append(self)

    def add_thread(self, name, *, private=False):
        thread = Thread(self, name, private)
        thread.announce("THREAD_CREATE")
        return thread

    def permissions(self, user):
        return permissions.in_channel(self.guild.members[user.id], self.overwrites)

    def overwrite(self, target, **flags):
        """Replace a role's or member's overwrite: `overwrite(guild.me, attach_files=False)`."""
        self.overwrites[target.id] = permissions.allowed_and_denied(flags)
        self.guild.announce("CHANNEL_UPDATE", self.payload())

    def delete(self):
        del self.discord.channels[self.id]
        self.guild.channels.remove(self)
        for message in self.messages:
            message.delete()
        self.guild.announce("CHANNEL_DELETE", self.payload())

    def payload(self):
        return {
            "id": str(self.id),
            "type": 0,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "position": 0,
            "permission_overwrites": [
                {
                    "id": str(target),
                    "type": 0 if target in self.guild.roles else 1,
                    "allow": str(allow),
                    "deny": str(deny),
                }
                for target, (allow, deny) in self.overwrites.items()
            ],
        }


class VoiceChannel(TextChannel):
    """Its text chat is closed to anyone who may not connect."""

    def admits(self, user):
        return super().admits(user) and bool(self.permissions(user) & permissions.CONNECT)

    def payload(self):
        return super().payload() | {"type": 2, "bitrate": 64000, "user_limit": 0}


class Thread(Channel):
    """It has its parent's permissions. A bot hears nothing of a private one until it is added."""

    needed_to_send = permissions.SEND_IN_THREADS

    def __init__(self, parent, name, private):
        super().__init__(parent.discord)
        self.guild, self.parent, self.name, self.private = parent.guild, parent, name, private
        self.archived = self.locked = False
        self.member_ids = set()
        self.guild.channels.append(self)

    def permissions(self, user):
        return self.parent.permissions(user)

    def admits(self, user):
        is_in = not self.private or user.id in self.member_ids or self._is_managed_by(user)
        return is_in and super().admits(user)

    def add(self, member):
        self.member_ids.add(member.id)
        self.announce("THREAD_CREATE")

    def archive(self, *, locked=False):
        self.archived, self.locked = True, locked
        self.announce("THREAD_UPDATE")

    def before_writing(self, *, is_edit):
        if self.locked and not self._is_managed_by(self.discord.bot):
            raise ApiError(403, 160005, "Thread is locked", blame=False)
        if self.archived and is_edit:
            raise ApiError(400, 50083, "Thread is archived", blame=False)
        if self.archived:
            self.archived = False
            self.announce("THREAD_UPDATE")

    def announce(self, event):
        if self.admits(self.discord.bot):
            self.guild.announce(event, self.payload())

    def payload(self):
        return {
            "id": str(self.id),
            "type": 12 if self.private else 11,
            "guild_id": str(self.guild.id),
            "parent_id": str(self.parent.id),
            "owner_id": str(self.discord.owner.id),
            "name": self.name,
            "message_count": len(self.posts),
            "member_count": len(self.member_ids),
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": _LONG_AGO,
            },
        }

    def _is_managed_by(self, user):
        return bool(self.permissions(user) & permissions.MANAGE_THREADS)
