"""One interaction, from its delivery to the bot's final answer."""

import asyncio
import secrets
import time

from testkit.standin import permissions
from testkit.standin.errors import NoAnswerError, possible

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


class Reply:
    """Await it for the final answer: a message, a modal or choices, but not a deferral.

    `message` is what that answer made or changed (None if it only deleted something), and
    `ack_seconds` and `answer_seconds` count from when the person acted. Where a silent
    deferral is all that the bot will say, await `acknowledged()` instead.
    """

    def __init__(self, actor, channel, kind, data, source=None):
        self.discord, self.user, self.channel = actor.discord, actor.user, channel
        self.kind = kind
        self.id = self.discord.ids.now()
        self.token = f"token-{self.id}-{secrets.token_hex(8)}"
        self.source = source and source.live  # the message whose button began this
        self.callback_type = self.original = self.message = self.modal = self.choices = None
        self.ack_seconds = self.answer_seconds = None
        self.followups = ()
        self.instance = None  # the Activity that the answer launched
        self.excused = False  # an injected fault or an outage got in the bot's way
        self.focused_type = None
        self._waiters = ()
        # Where the bot is not a member, whose install this uses. A press uses its message's.
        self.installer = None
        if not channel.has_bot:
            self.installer = source.reply and source.reply.installer if source else self.user
            possible(self.installer, "the bot is no longer in this server")
        self._payload = self._describe(data, source)
        self._sent_at = time.monotonic()
        self._token_made_at = self.discord.token_clock()
        self.discord.interactions[self.token] = self
        self.deliver_again()

    def __repr__(self):
        answer = self.message or self.modal or self.choices
        return f"<Reply to {self.user.name}: callback {self.callback_type}, {answer!r}>"

    def __await__(self):
        return self.answered().__await__()

    @property
    def deferred(self):
        return self.callback_type in (5, 6)

    @property
    def forced_private(self):
        """An app that is not a member may say in public only what its user could."""
        if not (self.installer and self.channel.guild):
            return False
        needed = permissions.USE_EXTERNAL_APPS | self.channel.needed_to_send
        return bool(needed & ~self.channel.permissions(self.user))

    @property
    def seconds_open(self):
        return time.monotonic() - self._sent_at

    @property
    def token_age(self):
        return self.discord.token_clock() - self._token_made_at

    def deliver_again(self):
        """Send the very same event once more, as Discord may."""
        possible(self._payload, "an acknowledged interaction is forgotten without keep_bodies")
        if not self.discord.gateway.dispatch(
            "INTERACTION_CREATE", self._payload, self.channel.guild
        ):
            self.excused = True
        return self

    async def acknowledged(self):
        """Wait for the first response only, which may be a deferral."""
        await self._wait("ack_seconds", self.discord.ack_deadline, "acknowledged")
        return self

    async def answered(self):
        await self.acknowledged()
        await self._wait("answer_seconds", self.discord.patience, "answered after deferring")
        return self

    def note_acknowledged(self, callback_type):
        self.callback_type, self.ack_seconds = callback_type, self.seconds_open
        if not self.discord.keep_bodies:
            self._payload = None
        self._wake()

    def note_answered(self, message=None):
        if self.answer_seconds is None:
            self.message, self.answer_seconds = message, self.seconds_open
            self._wake()

    def _wake(self):
        for waiter in self._waiters:
            waiter.set()
        self._waiters = ()

    async def _wait(self, timing, limit, what):
        while getattr(self, timing) is None:
            waiter = asyncio.Event()
            self._waiters = (*self._waiters, waiter)
            try:
                async with asyncio.timeout(limit - self.seconds_open):
                    await waiter.wait()
            except TimeoutError:
                if getattr(self, timing) is None:
                    refusals = self.discord.refusals[-3:]
                    raise NoAnswerError(
                        f"not {what} within {limit} s; latest refusals: {refusals}"
                    ) from None

    def _describe(self, data, source):
        discord, channel, guild = self.discord, self.channel, self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(discord.bot.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.permissions(discord.bot)),
            "attachment_size_limit": discord.attachment_size_limit,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "context": channel.context,
            "entitlements": [],
            "locale": self.user.locale,
        }
        if self.installer:
            payload["authorizing_integration_owners"] = {"1": str(self.installer.id)}
            payload["app_permissions"] = str(permissions.AS_GUEST)
            possible(channel.admits(self.user), f"{self.user.name} is not in this chat")
        if guild:
            possible(channel in guild.channels, "the channel is deleted: act `in_channel(another)`")
            possible(self.user.id in guild.members, f"{self.user.name} is not in this server")
            payload["guild_id"] = str(guild.id)
            payload["guild"] = {"id": str(guild.id), "locale": "en-US", "features": []}
            payload["guild_locale"] = "en-US"
            payload["member"] = guild.members[self.user.id].payload(channel)
        else:
            payload["user"] = self.user.payload()
        if source:
            payload["message"] = source.payload()
        return payload
