"""A week in a group DM, through the real process and the stand-in.

Only Ann has installed the bot, and she is away at times. The bot is down for all of day 5.
"""

import asyncio
import random
import re
import socket
from datetime import UTC, datetime, timedelta

from bot.core.text import labels
from engine import Game
from engine.strategies import play_one
from testkit.playing import board_in, has_button, process_bot, typed
from testkit.standin import StandIn
from testkit.support import utc

MONDAY = utc("2027-01-04 00:00")
# Who plays on each day, in order.
DAYS = ("Ann Bob Cy", "Bob Ann", "Cy Bob", "Ann Cy Bob", "", "Bob Cy Ann", "Cy Ann Bob")
RACE_DAY = 4


class Week:
    def __init__(self, discord, bot, seed):
        self.discord, self.bot, self.rng = discord, bot, random.Random(seed)
        self.chat = discord.add_group()
        names = ("Ann", "Bob", "Cy")
        self.people = {name: self.chat.add_member(name, installed=name == "Ann") for name in names}
        self.transcript, self.faults = [], []

    async def run(self):
        for day, names in enumerate(DAYS, 1):
            if not names:
                await self.bot.stop()
                self._go_to(day + 1, hour=8)
                await self.bot.start()
                continue
            before, scores = len(self.chat.messages), {}
            for turn, name in enumerate(names.split()):
                self._go_to(day, hour=9 + 3 * turn)
                scores[name] = await self._visit(self.people[name], aloud=day == 1 and turn < 2)
                await self._pass(seconds=31)
            self._note("the chat", self._post())
            self._expect(len(self.chat.messages) == before + 1, f"one post on day {day}")
            if name == "Ann" and turn:
                # Her `/daily` gave no way to edit a post that was already there.
                del scores[name]
            for name, score in scores.items():
                shown = re.search(rf"{name} \*\*{score}\*\*", self._post().text)
                self._expect(shown, f"{name}'s {score} on day {day}'s post")
            if day == RACE_DAY:
                await self._race()
        bob = self.people["Bob"]
        for label in ("My stats", "My settings", "Time zone and language", "How to play"):
            menu = await self._read(bob.click(self._post(), "More"), aloud=False)
            shown = await self._read(bob.click(menu, label))
            if label == "My stats":
                self._expect(re.search(r"[Ss]treak\D*6", shown.text), "Bob's streak of 6")

    async def _visit(self, person, *, aloud):
        if person.user.has_installed:
            shown = await self._read(person.slash("daily"), aloud=aloud)
        if not person.user.has_installed or not shown.ephemeral:
            shown = await self._read(person.click(self._post(), labels.PLAY), aloud=aloud)
        return await self._type_a_game(person, shown, aloud=aloud)

    async def _type_a_game(self, person, board, *, aloud):
        if not board.attachments:
            board = await self._read(person.click(board, labels.SHOW_BOARD), aloud=aloud)
        start = board_in(board)
        moves = play_one(start, lambda _, moves: self.rng.choice(moves)).moves
        form = await person.click(board, labels.TYPE_MOVES)
        self.bot.advance(timedelta(seconds=100))
        await self._read(person.submit(form, typed(moves)), aloud=aloud)
        return Game.replay(start, moves).score

    async def _race(self):
        bob, cy = self.people["Bob"], self.people["Cy"]
        menu = await self._read(bob.click(self._post(), "More"))
        await self._read(bob.click(menu, "Longer race, for typing"))
        lobby = self.chat.messages[-1]
        for person, label in ((cy, labels.JOIN), (bob, labels.START)):
            await self._read(person.click(lobby, label))
            self._note("the chat", lobby)
        await self._pass(seconds=10)
        self._note("the chat", lobby)
        for person in (cy, bob):
            board = await self._read(person.click(lobby, labels.PLAY), aloud=False)
            await self._type_a_game(person, board, aloud=False)
        await self._pass(seconds=5)
        self._note("the chat", lobby)
        self._expect(has_button(lobby, labels.REMATCH), "the race's results")

    def _post(self):
        return next(each for each in reversed(self.chat.messages) if has_button(each, "More"))

    def _go_to(self, day, hour):
        moment = MONDAY + timedelta(days=day - 1, hours=hour)
        passed = moment - self.bot.now
        self.bot.advance(passed)
        self.discord.age_tokens(passed)

    async def _pass(self, **duration):
        self.bot.advance(timedelta(**duration))
        await asyncio.sleep(2)

    async def _read(self, action, *, aloud=True):
        """The last message that a request brought: a public one is followed by a private one."""
        reply = await action
        if not reply.message.ephemeral and reply.source:
            await self.discord.until(lambda: reply.followups and reply.followups[-1].ephemeral)
        await asyncio.sleep(0.4)
        messages = list(dict.fromkeys([reply.message, *reply.followups]))
        for message in messages if aloud else ():
            self._note(reply.user.name if message.ephemeral else "the chat", message)
        return messages[-1]

    def _expect(self, is_true, what):
        if not is_true:
            self.faults.append(f"Missing: {what}")

    def _note(self, reader, message):
        def time_of(match):
            return f"({datetime.fromtimestamp(int(match[1]), UTC):%a %H:%M:%S})"

        text = re.sub(r"<t:(\d+):\w>", time_of, message.text)
        buttons = " ".join(f"[{each.label}]" for each in message.buttons)
        self.transcript.append(f"--- {self.bot.now:%a %H:%M}, for {reader}\n{text}\n{buttons}")


async def simulate(folder, seed):
    async with StandIn() as discord:
        discord.allow_user_installs()
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        env = {"APPLEGAME_WEB_URL": f"http://127.0.0.1:{port}", "APPLEGAME_WEB_BIND": port}
        async with process_bot(discord, folder, f"{MONDAY:%F} 08:00", env) as bot:
            week = Week(discord, bot, seed)
            await week.run()
            week.faults += [line for line in bot.log.splitlines() if " ERROR " in line]
        week.faults += map(str, discord.refusals)
    return week
