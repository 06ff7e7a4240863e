"""A player at the keyboard. Each action returns the message or form that answers it."""

from simcord.actors import _dispatch_actor_interaction

from bot.core.text import labels
from bot.play.players.model import Player
from testkit.playing import typed
from tests.discord.seen import Form, Message, good_moves

_COMPONENT, _BUTTON = 3, 2


class Person:
    def __init__(self, world, user, actor, channel):
        self.world, self.user, self.actor, self.channel = world, user, actor, channel

    @property
    def player(self):
        """For setting a scene through the rules."""
        return Player(self.channel.guild.id, self.user.id, self.user.name)

    def in_dms(self):
        return Person(self.world, self.user, self.user, self.user.dm_channel)

    def in_channel(self, channel):
        return Person(self.world, self.user, self.actor, channel)

    def private(self):
        """The private messages that this person still has in the channel."""
        theirs = {each.id for each in self.channel.history(viewer=self.actor)}
        everything = self.world.messages(self.channel)
        return [each for each in everything if each.private and each.id in theirs]

    async def slash(self, name, /, **options):
        return self.read(await self.actor.slash(*self._where, name, **options))

    async def all_stats(self, **options):
        return await self.press(await self.slash("stats", **options), "More")

    async def suggestions(self, name, option, text):
        """From each suggestion's name to its value."""
        choices = await self.actor.autocomplete(*self._where, name, option, text)
        return {each["name"]: each["value"] for each in choices}

    async def press(self, message, label):
        return self.read(await self.actor.click(message.handle, label=label))

    async def press_key(self, key):
        """Press a button that this person could not see: another's, or an older version's."""
        data = {"custom_id": key, "component_type": _BUTTON}
        return self.read(
            await _dispatch_actor_interaction(self.actor, _COMPONENT, self.channel, data)
        )

    async def submit(self, form, text):
        return self.read(await self.actor.submit_modal(form.result, {form.field: text}))

    async def move(self, move):
        return await self.slash("move", **move._asdict())

    async def type_moves(self, board, text):
        return await self.submit(await self.press(board, labels.TYPE_MOVES), text)

    async def open_daily(self):
        """Their own board, whether or not theirs is the day's first `/daily`."""
        shown = await self.slash("daily")
        return shown if shown.private else await self.press(shown, labels.PLAY)

    async def play(self, board, count=None):
        """Type the greedy player's next `count` moves, or all of them, into the board's form."""
        return await self.type_moves(board, typed(good_moves(board.board, count)))

    async def finish(self, board):
        return await self.press(await self.press(board, labels.FINISH), labels.CONFIRM_FINISH)

    @property
    def _where(self):
        return () if self.actor is self.user else (self.channel,)

    def read(self, result):
        assert result.acknowledged, "The application did not respond"
        if result.modal:
            return Form(result)
        *_, last = result.response, *result.followups
        return last and Message.of(self.world.env, last._message)
