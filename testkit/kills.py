"""Kills the real bot again and again under play, then compares Discord's side with the database."""

import asyncio
import random
import re
from collections import Counter, defaultdict
from datetime import timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

import aiohttp

from engine import Game, Move, legal_moves
from testkit.consistency import flaws_in, rows
from testkit.playing import board_in, open_daily, send_move, typed, without_announcements
from testkit.signing_in import open_link
from testkit.standin import BotProcess, StandIn
from testkit.standin.replies import Reply
from testkit.support import free_port, until, utc

POST_TIMES = {"UTC": "00:00", "Asia/Seoul": "09:00", "America/New_York": "12:00"}
PLAYERS_PER_SERVER = 3
START = utc("2026-12-25 00:30")
SEND = "POST /channels/*/messages"
_PAST_ANY_RETRY = timedelta(minutes=16)


def number_in(message):
    """The last one named: a refusal names the closed daily first."""
    return int(re.findall(r"Daily #(\d+)", message.text)[-1])


def contest_in(message):
    """As `number_in`, with its kind, for a board that may be a sprint's."""
    kind, number = re.findall(r"(Daily|Sprint) #(\d+)", message.text)[-1]
    return kind.lower(), int(number)


class Attempt(NamedTuple):
    moves: tuple[Move, ...]
    reply: Reply

    @property
    def answer(self):
        return self.reply.message and self.reply.message.text


class Regular:
    """Plays each daily from what the messages show, and remembers all that they sent."""

    def __init__(self, member, rng):
        self.member, self.rng = member, rng
        self.attempts = defaultdict(list)

    async def play(self):
        await self.play_on(await open_daily(self.member))

    async def play_on(self, shown):
        while moves := self._choose(board_in(shown)):
            await asyncio.sleep(self.rng.uniform(0, 0.2))
            if len(moves) == 1:
                reply = send_move(self.member, moves[0])
            else:
                reply = self.member.slash("moves", moves=typed(moves))
            self.attempts[contest_in(shown)].append(Attempt(moves, reply))
            if self.rng.random() < 0.1:
                reply.deliver_again()
            shown = (await reply).message
            if "🏁" in shown.text:
                return

    def _choose(self, board):
        game = Game.replay(board)
        for _ in range(self.rng.choice((1, 1, 1, 3))):
            if options := legal_moves(game.board):
                game = game.play(self.rng.choice(options))
        return game.moves


class Sprinter(Regular):
    """Starts one sprint as the page does, and plays it with commands."""

    async def start(self, address):
        (link,) = (b.url for b in (await self.member.slash("sprint")).message.buttons if b.url)
        async with aiohttp.ClientSession() as http:
            self._token = (await open_link(http, f"{address}/#{link.partition('#')[2]}"))["token"]
        self.game = await self.press_start(address)

    async def press_start(self, address):
        """The id of the game, and when its clock runs out."""
        headers = {"Authorization": f"Bearer {self._token}"}
        async with aiohttp.request(
            "POST", f"{address}/api/today/sprint", json={"start": True}, headers=headers
        ) as response:
            game = (await response.json())["state"]["game"]
        return game["id"], game["closesAt"]

    async def play(self):
        await self.play_on((await self.member.slash("sprint")).message)


def explains(attempts, stored):
    """Whether the stored moves are the acknowledged ones, plus whole unanswered requests."""
    reached = {0}
    for attempt in attempts:
        size = len(attempt.moves)
        played = {at + size for at in reached if stored[at : at + size] == attempt.moves}
        if attempt.answer is None:
            reached |= played
        elif attempt.answer.startswith("🍎"):
            reached = played
    return len(stored) in reached


class KillRun:
    """Each life of the bot moves its clock on by `step`, a whole number of hours up to 8."""

    def __init__(self, discord, bot, seed, step, address):
        self.address, self.sprinters, self._cut_off = address, [], []
        self.discord, self.bot, self.rng, self.step = discord, bot, random.Random(seed), step
        self.time = START
        self.figures = Counter()
        self.guilds = {zone: discord.add_guild(zone) for zone in POST_TIMES}
        self.regulars = [
            Regular(guild.add_member(f"player{number}"), random.Random(self.rng.random()))
            for guild in self.guilds.values()
            for number in range(PLAYERS_PER_SERVER)
        ]

    async def set_up(self):
        for zone, guild in self.guilds.items():
            admin = guild.add_member("admin", manage_guild=True)
            await admin.slash("setup", channel=guild.channel, time=POST_TIMES[zone], zone=zone)

    async def play_until_killed(self, moment):
        while self._cut_off:
            sprinter = self._cut_off.pop()
            assert await sprinter.press_start(self.address) == sprinter.game, "a second attempt"
        playing = [asyncio.create_task(regular.play()) for regular in self.regulars]
        try:
            await self._let_time_pass()
            if moment == "posting" and any(map(self._owes_a_post, self.guilds)):
                await self._until_a_post_is_in_the_air()
            else:
                moment = "playing"
                await self._start_sprints()
                playing += [asyncio.create_task(each.play()) for each in self._cut_off]
                await asyncio.sleep(self.rng.uniform(0, 1))
            await self._kill(moment)
        finally:
            for task in playing:
                task.cancel()
            ends = await asyncio.gather(*playing, return_exceptions=True)
        for end in ends:
            if isinstance(end, Exception):
                raise end

    async def kill_while_starting(self):
        await self.bot.start(wait=False)
        await asyncio.sleep(self.rng.uniform(0, 2))
        await self._kill("starting")

    async def wait_for_posts(self, zones):
        """Restarts are prompt: the bot is up for a few seconds of every day."""
        self.bot.set_time(self.time + _PAST_ANY_RETRY)
        await self.discord.until(lambda: not any(map(self._owes_a_post, zones)))

    async def wait_for_skills(self):
        """However a kill cut finalising or a fit short, the bot must catch up by itself."""
        overdue = """SELECT 1 FROM contests WHERE closes_at <= ? AND NOT finalised
                     UNION SELECT 1 FROM ladders WHERE fitted < revision"""
        now = self.bot.now.timestamp() * 1000
        await until(lambda: not rows(self.bot.database, overdue, now))
        self.figures["skills fitted"] = len(rows(self.bot.database, "SELECT 1 FROM skills"))

    async def problems(self):
        found = await flaws_in(self.bot.database) + self._wrong_moves() + self._wrong_posts()
        found += self._wrong_sprints()
        found += re.findall(r"^.*(?:ERROR|Traceback).*$", self.bot.log, re.MULTILINE)
        return found + list(map(str, self.discord.violations))

    async def _start_sprints(self):
        """There is one attempt a day, so each life of the bot has a new sprinter in each server."""
        for guild in self.guilds.values():
            member = guild.add_member(f"sprinter{len(self.sprinters)}")
            self.sprinters.append(Sprinter(member, random.Random(self.rng.random())))
            self._cut_off.append(self.sprinters[-1])
        await asyncio.gather(*(each.start(self.address) for each in self._cut_off))

    async def _let_time_pass(self):
        later = self.time + self.step
        ending = [zone for zone in self.guilds if _day(zone, later) > _day(zone, self.time)]
        await self.wait_for_posts(ending)
        self.figures["midnights"] += len(ending)
        self.time = later
        self.bot.set_time(later)

    async def _until_a_post_is_in_the_air(self):
        fault = self.discord.faults.slow(SEND, 0.02, after=self.rng.random() < 0.5)
        await self.discord.until(lambda: fault.hits or not any(map(self._owes_a_post, self.guilds)))
        await asyncio.sleep(self.rng.uniform(0, 0.03))

    async def _kill(self, moment):
        assert self.bot.running, "the bot died of its own accord"
        await self.bot.kill()
        self.discord.faults.clear()
        self.figures[f"kills while {moment}"] += 1

    def _posted(self, zone):
        return [number_in(message) for message in without_announcements(self.guilds[zone].channel)]

    def _posts_due(self, zone):
        too_early = f"{self.time.astimezone(ZoneInfo(zone)):%H:%M}" < POST_TIMES[zone]
        return _day(zone, self.time) - too_early

    def _owes_a_post(self, zone):
        return max(self._posted(zone), default=0) < self._posts_due(zone)

    def _wrong_posts(self):
        self.figures["posts"] = sum(len(self._posted(zone)) for zone in self.guilds)
        repeated = rows(self.bot.database, "SELECT count(*) FROM posts WHERE attempts > 1")
        self.figures["posts tried again"] = repeated[0][0]
        return [
            f"{zone} was due {self._posts_due(zone)} posts, and got {self._posted(zone)}"
            for zone in self.guilds
            if self._posted(zone) != list(range(1, self._posts_due(zone) + 1))
        ]

    def _wrong_sprints(self):
        """Each was cut into by a kill, unless it had already run out of moves."""
        sql = "SELECT id, ends_at, interrupted != finished FROM games WHERE kind = 'sprint'"
        stored = set(rows(self.bot.database, sql))
        self.figures["sprints started"] = len(self.sprinters)
        expected = {(*each.game, True) for each in self.sprinters}
        return [f"a sprint is lost, changed or wrongly marked: {row}" for row in stored ^ expected]

    def _wrong_moves(self):
        stored = defaultdict(tuple)
        for user_id, kind, number, *move in rows(
            self.bot.database,
            """SELECT user_id, contests.kind, contests.number, r1, c1, r2, c2 FROM moves
               JOIN games ON games.id = game_id JOIN contests ON contests.id = contest_id
               ORDER BY moves.number""",
        ):
            stored[user_id, kind, number] += (Move(*move),)
            self.figures["moves stored"] += 1
        sent = {
            (regular.member.id, *contest): attempts
            for regular in self.regulars + self.sprinters
            for contest, attempts in regular.attempts.items()
        }
        wrong = [
            f"player and contest {game}: sent {sent.get(game)}, stored {stored[game]}"
            for game in sent.keys() | stored.keys()
            if not explains(sent.get(game, ()), stored[game])
        ]
        for attempt in (attempt for attempts in sent.values() for attempt in attempts):
            if attempt.answer is None:
                self.figures["moves unanswered"] += len(attempt.moves)
            elif attempt.answer.startswith("🍎") and "❌" not in attempt.answer:
                self.figures["moves acknowledged"] += len(attempt.moves)
            elif "has closed" not in attempt.answer:
                wrong.append(f"a legal move was answered with {attempt.answer!r}")
        return wrong


def _day(zone, moment):
    """The number of the daily that is open."""
    first, last = (each.astimezone(ZoneInfo(zone)).date() for each in (START, moment))
    return (last - first).days + 1


async def kill_repeatedly(directory, moments, *, seed, step=timedelta(hours=4), progress=None):
    """One kill per moment: "starting", "playing" or "posting". Returns figures and problems."""
    async with StandIn() as discord:
        # Slowness is not on trial here.
        discord.ack_deadline = discord.patience = 60
        bind = f"127.0.0.1:{free_port()}"
        page = {"APPLEGAME_WEB_URL": f"http://{bind}", "APPLEGAME_WEB_BIND": bind}
        bot = BotProcess(
            discord, directory, now=START, env=page | {"STANDIN_SEARCH_SECONDS": "0.1"}
        )
        kill_run = KillRun(discord, bot, seed, step, f"http://{bind}")
        async with bot:
            await kill_run.set_up()
            for moment in moments:
                if moment == "starting":
                    await bot.kill()
                    await kill_run.kill_while_starting()
                else:
                    if not bot.running:
                        await bot.start()
                    await kill_run.play_until_killed(moment)
                if progress:
                    progress()
            await bot.start()
            await kill_run.wait_for_posts(kill_run.guilds)
            await kill_run.wait_for_skills()
            assert await bot.stop() == 0
        problems = await kill_run.problems()
        return kill_run.figures, problems
