"""A month in one server, played through the real client and the stand-in.

The bot's timers are hurried, so the simulation asks for best known scores and finalising itself.
A sprint starts only on the page, so it is started by the call that the page makes.
"""

import random
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from babel.dates import format_timedelta

from bot.core.text import labels
from bot.features.moderation import text as moderation_text
from bot.features.posts import recap_text
from bot.features.skills import text as skill_text
from bot.features.sprint import rules as sprint_rules
from bot.play.boards import store as board_store
from bot.play.games import store as game_store
from bot.play.players.model import Player
from engine import Game
from engine.strategies import play_one
from testkit.local_bot import LocalBot, local_standin
from testkit.playing import board_in, has_button, typed, with_picture
from testkit.support import settle, solve_boards, utc

FIRST_DAY = utc("2027-01-04 00:00")
UNRANKED_ON_DAY = 10
# In shares of the best known score: how much a player's games vary, and what two minutes allow.
NOISE, SPRINT_SHARE = 0.035, 0.7


class Persona(NamedTuple):
    name: str
    # Their mean share of the best known score.
    strength: float
    attendance: float
    first_day: int = 1
    uses_solver: bool = False


CAST = (
    Persona("Ada", 0.90, 0.6),
    Persona("Lena", 0.86, 0.9, first_day=15),
    Persona("Bo", 0.82, 0.4),
    Persona("Chidi", 0.79, 0.85),
    Persona("민준", 0.75, 1.0),
    Persona("eli_the_great", 0.72, 0.55),
    Persona("Fran", 0.68, 0.95),
    Persona("Sol", 0.74, 1.0, uses_solver=True),
)


@dataclass
class Outcome:
    transcript: list[str] = field(default_factory=list)
    # The first day on which `/audit` had a note about each player.
    noted_on: dict[str, int] = field(default_factory=dict)
    # The names in each of the last day's tables, best first.
    tables: dict[str, list[str]] = field(default_factory=dict)
    posts: list = field(default_factory=list)
    restarts: int = 0
    violations: list = field(default_factory=list)


async def simulate(folder, days, seed=1):
    async with local_standin() as discord:
        # A day passes in a few seconds here, which the limits for each second would not allow.
        discord.rate_limits.rates = dict.fromkeys(discord.rate_limits.rates, (10_000, 1.0))
        discord.nonce_window = 0
        month = _Month(discord, LocalBot(discord, folder / "applegame.db"), seed)
        try:
            await month.run(days)
        finally:
            await month.bot.stop()
        month.outcome.violations = discord.violations
    return month.outcome


class _Month:
    def __init__(self, discord, bot, seed):
        self.bot, self.rng, self.outcome = bot, random.Random(seed), Outcome()
        self.guild = guild = discord.add_guild()
        self.admin = guild.add_member("admin", manage_guild=True)
        self.members = {persona: guild.add_member(persona.name) for persona in CAST}

    async def run(self, days):
        bot, channel = self.bot, self.guild.channel
        bot.web_url = "https://apples.example"
        bot.set_time(f"{FIRST_DAY:%F} 08:00")
        await self._start()
        role = self.guild.add_role("players", mentionable=True)
        await self._read(self.admin.slash("setup", channel=channel, role=role))
        for day in range(1, days + 1):
            await self._day(day)
        await self._go_to(days + 1, hour=1)
        await self._read_tables()
        for message in channel.messages:
            self._note("the channel, as it was left", message)

    async def _day(self, day):
        rng = self.rng
        await self._go_to(day, hour=9)
        post = self.guild.channel.messages[-1]
        self.outcome.posts.append(post)
        self._note("the channel", post)
        await solve_boards(self.bot.app)
        present = [
            each for each in CAST if day >= each.first_day and rng.random() < each.attendance
        ]
        rng.shuffle(present)
        for turn, persona in enumerate(present):
            await self._go_to(day, hour=9.2 + 1.4 * turn)
            # One player's private messages are transcribed each day.
            await self._visit(persona, post, aloud=turn == day % 4)
            if turn == 1 and day % 5 == 3:
                await self.bot.stop()
                await self._start()
                self.outcome.restarts += 1
        # Or an edit that is under way would seem to take until the evening.
        await self.bot.settle()
        await self._go_to(day, hour=21)
        self._note("the channel", post)
        if day % 7 == 5:
            await self._race([each for each in present if not each.uses_solver][:3])
        await self._audit(day)

    async def _visit(self, persona, post, *, aloud):
        member, rng = self.members[persona], self.rng
        if aloud and has_button(post, recap_text.REVIEW_YESTERDAY) and rng.random() < 0.3:
            await self._read(member.click(post, recap_text.REVIEW_YESTERDAY))
        board = await self._read(member.click(post, labels.PLAY), aloud=False)
        board = await with_picture(member, board)
        line = await self._best_line(member)
        moves = line if persona.uses_solver else self._game(board_in(board), line, persona)
        # The solver's user takes as long as anyone else.
        result = await self._play(member, moves, batches=3, seconds=600, aloud=aloud)
        if rng.random() < 0.05 and has_button(result, labels.SHARE):
            await self._read(member.click(result, labels.SHARE))
        if rng.random() < 0.6:
            await self._read(member.click(post, "Sprint"), aloud=aloud)
            view = await sprint_rules.start(self.bot.app, self._player(member))
            await self._play_against_clock(persona, view.game.board)
            self.bot.advance(seconds=30)
            await self._read(member.slash("sprint"), aloud=aloud)

    async def _race(self, personas):
        host, *others = racers = [self.members[each] for each in personas]
        await host.slash("race", minutes=2)
        await self._pass(seconds=3)
        lobby = self.guild.channel.messages[-1]
        for member in others:
            await member.click(lobby, labels.JOIN)
        await host.click(lobby, labels.START)
        await self._pass(seconds=3)
        self._note("the channel", lobby)
        await self._pass(seconds=8)
        for message in self.guild.channel.messages[-2:]:
            self._note("the channel", message)
        await solve_boards(self.bot.app)
        for persona, member in zip(personas, racers, strict=True):
            board = await with_picture(member, (await member.click(lobby, labels.PLAY)).message)
            await self._play_against_clock(persona, board_in(board), seconds=30)
        # Twice, as an edit that was under way holds the channel for a second.
        for _ in range(2):
            await self._pass(minutes=1)
        self._note("the channel", lobby)

    async def _audit(self, day):
        shown = await self._read(self.admin.slash("audit"), aloud=day in (1, UNRANKED_ON_DAY))
        for name in _names(r"⚑ \*\*(.+)\*\*", shown):
            if name not in self.outcome.noted_on:
                self.outcome.noted_on[name] = day
                await self._read(self.admin.slash("setup"))
        for persona, member in self.members.items():
            if day == UNRANKED_ON_DAY and persona.name in self.outcome.noted_on:
                audit = await self._read(self.admin.slash("audit", member=member))
                await self._read(self.admin.click(audit, moderation_text.UNRANK))

    async def _read_tables(self):
        member, tables = self.members[CAST[0]], self.outcome.tables
        table = await self._read(member.slash("leaderboard"), aloud=False)
        table = await self._read(member.click(table, labels.PERIODS[-1]))
        tables["total apples"] = _names(r"^`#\d+` \S+ (\S+)", table)
        table = await self._read(member.click(table, skill_text.SKILL))
        tables["daily skill"] = _names(r"^`#\S+` \S+ \S+ (\S+)", table)
        table = await self._read(member.click(table, "Speed skill"))
        tables["speed skill"] = _names(r"^`#\S+` \S+ \S+ (\S+)", table)
        await self._read(member.slash("stats"))

    def _game(self, board, best_line, persona):
        """A whole game near the player's strength: some of the best line, and then chance."""
        wanted = self.rng.gauss(persona.strength, NOISE) * Game.replay(board, best_line).score
        games = []
        for game in list(Game.replay(board, best_line).history())[::5]:
            ending = play_one(game.board, lambda _, moves: self.rng.choice(moves))
            games.append(Game.replay(board, game.moves + ending.moves))
        return min(games, key=lambda game: abs(game.score - wanted)).moves

    async def _play_against_clock(self, persona, board, seconds=100):
        member = self.members[persona]
        best = Game.replay(board, await self._best_line(member))
        wanted = self.rng.gauss(persona.strength, NOISE) * SPRINT_SHARE * best.score
        game = min(best.history(), key=lambda game: abs(game.score - wanted))
        await self._play(member, game.moves, batches=3, seconds=seconds, aloud=False)

    async def _play(self, member, moves, *, batches, seconds, aloud):
        for batch in range(batches):
            self.bot.advance(seconds=seconds / batches)
            some = moves[len(moves) * batch // batches : len(moves) * (batch + 1) // batches]
            reply = member.slash("moves", moves=typed(some))
            shown = await self._read(reply, aloud=aloud and batch == batches - 1)
        return shown

    async def _best_line(self, member):
        """Of the board that the member has selected."""
        db = self.bot.app.read().db
        sql = "SELECT game_id FROM members WHERE user_id = ?"
        record = await game_store.get(db, await db.value(sql, member.id))
        return await board_store.best_line(db, record.deal)

    def _player(self, member):
        return Player(self.guild.id, member.id, member.name)

    async def _start(self):
        await self.bot.start()
        await self.bot.client.wait_until_ready()

    async def _go_to(self, day, hour):
        moment = FIRST_DAY + timedelta(days=day - 1, hours=hour, seconds=1)
        self.bot.advance(seconds=max(0, (moment - self.bot.now()).total_seconds()))
        await settle(self.bot.app)
        await self.bot.settle()

    async def _pass(self, **duration):
        self.bot.advance(**duration)
        await self.bot.settle()

    async def _read(self, action, *, aloud=True):
        reply = await action
        if aloud:
            self._note(reply.user.name, reply.message)
        return reply.message

    def _note(self, reader, message):
        now = self.bot.now()
        heading = f"--- {now:%a %d %b %H:%M}, for {reader}"
        self.outcome.transcript.append(f"{heading}\n{transcribed(message, now)}")


def transcribed(message, now):
    """A message as it reads at that time, with its buttons and files."""

    def timestamp(match):
        moment = datetime.fromtimestamp(int(match[1]), UTC)
        if match[2] != "R":
            return f"{moment:%d %B %Y %H:%M}"
        return format_timedelta(moment - now, add_direction=True, locale="en")

    parts = [f"[{each.label}]" for each in message.buttons]
    parts += [f"({each.filename})" for each in message.attachments]
    return "\n".join([re.sub(r"<t:(\d+):(\w)>", timestamp, message.text), " ".join(parts)])


def _names(pattern, message):
    return [name.replace("\\", "") for name in re.findall(pattern, message.text, re.MULTILINE)]
