"""The real bot on simcord's Discord: servers, their members, restarts and the passing of time."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import patch

import discord
import simcord
from simcord._dpy_internals import tasks_loop_sleep
from simcord._settlement import _owned_tasks
from simcord.backend.models import Overwrite

from bot.core.workers.queue import IDLE_SECONDS
from bot.discord.client import AppleBot
from bot.play.contests import daily
from tests.discord.people import Person
from tests.discord.seen import Message


@asynccontextmanager
async def open_world(app, clock):
    # Not `simcord.run`, which must end in the task that began it, as no fixture does.
    # The first worker to start has to compile the solver, beside other tests. But simcord waits
    # for any timer that is due within its timeout, so that must end before an idle worker's does.
    env = simcord.Env(AppleBot(app), shard_count=1, settle_timeout=IDLE_SECONDS / 2)
    env._settle_internal = partial(_settle, env)
    with patch("simcord.env._owned_tasks", _all_but_sleeping_jobs):
        await env.start()
        try:
            world = World(env, app, clock)
            await env.settle()
            yield world
        finally:
            await env.shutdown()
    env.raise_errors()


def _settle(env, **options):
    """simcord sees an interaction end, but must keep looking for the end of a job's round."""
    idle = 0.002 if env._advancing else 0.02
    return simcord.Env._settle_internal(env, **options | {"idle": idle})


def _all_but_sleeping_jobs(state):
    """At each look, simcord would otherwise match every job against every timer."""
    return [task for task in _owned_tasks(state) if not tasks_loop_sleep(task, task._fut_waiter)]


class World:
    """`clock` is the game's time: moving it runs no scheduled job until `wait` is called."""

    def __init__(self, env, app, clock):
        self.env, self.app, self.clock = env, app, clock
        self.channel = self.another_server("Orchard", id=123456789012345678)
        self.guild = self.channel.guild

    def another_server(self, name="Elsewhere", **options):
        """Its one channel."""
        return self.env.create_guild(name, **options).create_text_channel("general")

    def member(self, name, *, manages_server=False, channel=None, user=None):
        """Pass somebody's `user` to bring the same person into another server."""
        channel = channel or self.channel
        user = user or self.env.create_user(name)
        roles = []
        if manages_server:
            manage = discord.Permissions(manage_guild=True)
            roles.append(channel.guild.create_role("Managers", permissions=manage))
        return Person(self, user, channel.guild.add_member(user, roles=roles, nick=name), channel)

    def grant_only(self, permissions):
        """Leave the bot with just these, as if invited to a server that gives @everyone little."""
        backend, guild = self.env.backend, self.guild
        least = discord.Permissions(
            view_channel=True, read_message_history=True, use_application_commands=True
        )
        backend.edit_role(guild.id, guild.default_role.id, {"permissions": least.value})
        own_role = self.env.bot.get_guild(guild.id).me.top_role
        backend.edit_role(guild.id, own_role.id, {"permissions": permissions.value})

    def let_send(self, person):
        sending = discord.Permissions(send_messages=True).value
        self.env.backend.set_overwrite(person.channel.id, Overwrite(person.user.id, 1, sending, 0))

    def deny_bot(self, channel, **permissions):
        """Override permissions that the bot's role has, in one channel. Naming none undoes it."""
        backend = self.env.backend
        denied = discord.Permissions(**permissions).value
        backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, 0, denied))

    async def today(self):
        return await daily.today(self.app, self.guild.id)

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [Message.of(self.env, each) for each in stored.values()]

    def public(self, channel=None):
        return [each for each in self.messages(channel) if not each.private]

    def latest(self, message):
        """The message as it is now, or None if it was removed."""
        stored = self.env.backend.messages[message.handle.channel_id].get(message.id)
        return stored and Message.of(self.env, stored)

    async def restart(self):
        await self.env.restart_bot(AppleBot(self.app))

    async def wait(self, seconds):
        """Let the scheduled jobs run: races need 2 seconds, posts 3 and reminders 11."""
        self.clock.advance(seconds=seconds)
        await self.env.advance_time(seconds)

    async def idle(self, minutes):
        """Long enough for tokens and views to expire. The jobs stop, until a restart."""
        for task in asyncio.all_tasks():
            if task.get_name().startswith("discord-ext-tasks"):
                task.cancel()
        await self.wait(minutes * 60)
