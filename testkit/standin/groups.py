"""Chats between people. A bot is never in one, and can only answer what they send it."""

from testkit.standin import permissions
from testkit.standin.channels import Channel
from testkit.standin.errors import possible
from testkit.standin.people import Actor, User

_DM, _GROUP_DM = 1, 3


class GroupChat(Channel):
    has_bot = False

    def __init__(self, discord, *, two_people):
        super().__init__(discord)
        self.two_people, self.members = two_people, {}

    def add_member(self, who, *, installed=False):
        """`who` is a name, or someone from another place."""
        possible(len(self.members) < (2 if self.two_people else 10), "the chat is full")
        user = User(self.discord, who) if isinstance(who, str) else who.user
        if installed:
            user.install()
        self.members[user.id] = Actor(user, self)
        return self.members[user.id]

    def permissions(self, user):
        return permissions.IN_DM if user.id in self.members else 0

    def payload(self):
        if self.two_people:
            return {"id": str(self.id), "type": _DM}
        owner_id = str(next(iter(self.members)))
        return {"id": str(self.id), "type": _GROUP_DM, "name": None, "owner_id": owner_id}
