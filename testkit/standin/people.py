"""People, and what they can do in Discord's client."""

from functools import cached_property

from testkit.standin import commands, limits
from testkit.standin.channels import DirectChannel
from testkit.standin.errors import possible
from testkit.standin.replies import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, Reply

DISCORD_LAUNCHES = 2
OPTION_TYPE_OF_SELECT = {
    5: commands.USER,
    6: commands.ROLE,
    7: commands.MENTIONABLE,
    8: commands.CHANNEL,
}


class User:
    def __init__(self, discord, name, *, global_name=None, bot=False):
        self.discord, self.name, self.global_name, self.bot = discord, name, global_name, bot
        self.id = discord.ids.old()
        self.dms_open = True
        self.has_installed = False
        self.locale = "en-US"
        self.on_phone = False
        self.ephemerals, self._forms = {}, {}
        discord.users[self.id] = self

    @cached_property
    def dm_channel(self):
        return DirectChannel(self)

    def install(self):
        """Add the app to this person's own account."""
        possible(commands.USER_INSTALL in self.discord.installs, "user installs are not allowed")
        self.has_installed = True

    def shown_form(self, modal):
        """A phone shows the form that it first saw with that id (discord-api-docs issue 7554)."""
        return self._forms.setdefault(modal.custom_id, modal) if self.on_phone else modal

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.global_name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }


class Actor:
    """A person looking at a channel. Each action is sent at once, and returns its `Reply`."""

    def __init__(self, user, channel, *, checked=True):
        self.user, self.channel, self.checked = user, channel, checked
        self.discord, self.id, self.name = user.discord, user.id, user.name

    @property
    def mention(self):
        return f"<@{self.id}>"

    @property
    def private_messages(self):
        """The ephemeral messages that this person can still see, oldest first."""
        return list(self.user.ephemerals.values())

    @property
    def dms(self):
        return self.user.dm_channel.messages

    def close_dms(self):
        self.user.dms_open = False

    def in_channel(self, channel):
        return Actor(self.user, channel, checked=self.checked)

    def in_dm(self):
        return self.in_channel(self.user.dm_channel)

    def unchecked(self):
        """The same person without the client's checks, for testing the bot's own."""
        return Actor(self.user, self.channel, checked=False)

    def check(self, condition, problem):
        possible(condition or not self.checked, problem)

    def slash(self, command, /, **options):
        """Options take members, channels and roles as objects, files as (name, bytes).

        Default member permissions stop nobody, since a server may override them.
        """
        data = commands.invocation(self.discord, self, command, options)
        return Reply(self, self.channel, COMMAND, data)

    async def launch(self):
        """Use the Entry Point command. Returns the instance, or else the bot's `Reply`."""
        command = self.discord.entry_point
        possible(command, "Activities are not enabled")
        offered = self.channel.has_bot or commands.USER_INSTALL in command["integration_types"]
        self.check(offered, "the Entry Point is not offered to user installs")
        if command["handler"] == DISCORD_LAUNCHES:
            return self.discord.activities.join(self.user, self.channel)
        data = {key: command[key] for key in ("id", "name", "type")}
        reply = await Reply(self, self.channel, COMMAND, data)
        return reply.instance or reply

    def autocomplete(self, command, /, **options):
        """The last option given is the one being typed. The reply has `choices`."""
        focused = list(options)[-1]
        data = leaf = commands.invocation(self.discord, self, command, options, focused)
        reply = Reply(self, self.channel, AUTOCOMPLETE, data)
        while "options" in leaf:
            leaf = leaf["options"][-1]
        reply.focused_type = leaf["type"]
        return reply

    async def pick(self, command, option, typed, /, **others):
        """Type, take the first suggestion, and send the command.

        The client sends the suggestion's name in place of its value, as it does once the player
        has touched the text again (discord-api-docs issue 7206).
        """
        offered = await self.autocomplete(command, **others, **{option: typed})
        possible(offered.choices, f"nothing is suggested for {typed!r}")
        return await self.slash(command, **others, **{option: next(iter(offered.choices))})

    def click(self, message, name):
        """Press the button with this label, emoji or custom id."""
        matches = [b for b in message.buttons if name in (b.label, b.custom_id, b.emoji)]
        possible(len(matches) == 1, f"{len(matches)} buttons are called {name!r} on {message}")
        (button,) = matches
        possible(not button.url, f"{name!r} is a link, which the bot never hears about")
        self.check(not button.disabled, f"{name!r} is disabled")
        return self._use(message, {"component_type": limits.BUTTON, "custom_id": button.custom_id})

    def select(self, message, *choices, menu=None):
        """Choose by label or value. `menu`, a placeholder or custom id, picks among several."""
        menus = [
            select
            for select in message.selects
            if menu is None or menu in (select["custom_id"], select.get("placeholder"))
        ]
        possible(len(menus) == 1, f"{len(menus)} menus match on {message}")
        (select,) = menus
        self.check(not select.get("disabled"), "the menu is disabled")
        fits = select.get("min_values", 1) <= len(choices) <= select.get("max_values", 1)
        self.check(fits, f"the menu does not take {len(choices)} choices")
        data = {"component_type": select["type"], "custom_id": select["custom_id"]}
        if select["type"] == limits.STRING_SELECT:
            known = {o[key]: o["value"] for key in ("label", "value") for o in select["options"]}
            self.check(set(choices) <= known.keys(), f"the menu offers {list(known)}")
            data["values"] = [known.get(choice, choice) for choice in choices]
        else:
            kind, resolved = OPTION_TYPE_OF_SELECT[select["type"]], {}
            values = [commands.resolve(self.discord, self, kind, c, resolved) for c in choices]
            data |= {"values": values, "resolved": resolved}
        return self._use(message, data)

    def submit(self, reply, /, *in_order, **by_name):
        """Send the form that `reply` opened. Fields not given keep what the bot filled in."""
        possible(reply.modal, f"no form was opened by {reply}")
        self.check(reply.user is self.user, "the form is someone else's")
        data = reply.modal.submission(self, in_order, by_name)
        return Reply(self, reply.channel, MODAL_SUBMIT, data, reply.source)

    def _use(self, message, data):
        self.check(not message.deleted, "the message has been deleted")
        theirs = not message.ephemeral or message.reply.user is self.user
        self.check(theirs, f"{self.name} cannot see someone else's private message")
        return Reply(self, message.channel, COMPONENT, data, message)


class Member(Actor):
    """A person in one server, who acts in its first channel unless told otherwise."""

    def __init__(self, guild, user, nick=None, roles=()):
        super().__init__(user, guild.channel)
        self.guild, self.nick, self.roles = guild, nick, list(roles)
        guild.members[self.id] = self

    def leave(self):
        """Without the members intent, a bot is not told."""
        del self.guild.members[self.id]

    def payload(self, channel=None):
        payload = {
            "user": self.user.payload(),
            "nick": self.nick,
            "roles": [str(role.id) for role in self.roles],
            "joined_at": "2024-01-01T00:00:00+00:00",
            "flags": 0,
        }
        if channel:
            payload["permissions"] = str(channel.permissions(self.user))
        return payload
