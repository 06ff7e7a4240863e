"""What happens on each day. The server's zone is UTC, and its post is due at 09:00."""

import asyncio
import random
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum, auto

from testkit.bad_host.host import Host
from testkit.bad_host.model import DAY, Model, written
from testkit.bad_host.players import Player
from testkit.playing import has_button, without_announcements
from testkit.standin import StandIn

# A Saturday, so that even a few days see a week end.
FIRST_DATE = date(2027, 1, 2)
MINUTE = timedelta(minutes=1)
EXPIRED_TOKEN = 50027


class Day(StrEnum):
    CALM = auto()
    # The computer is away all day, or until 19:00.
    OFF = auto()
    LATE = auto()
    # Within an hour of the post, so that the newest backup may not know of it.
    DESTROYED_DATABASE = auto()
    # These come at noon, in the middle of a race and two sprints.
    KILL = auto()
    LID_SHUT = auto()
    STUCK_TUNNEL = auto()
    CLOCK_JUMPS = auto()
    # The race is over, but the bot dies before its message says so, and is left until morning.
    KILL_AFTER_RACE = auto()


def plan(days, seed):
    """Each kind of day comes if there is room, and all but two may come again."""
    rng = random.Random(seed)
    repeated = [day for day in Day if day not in (Day.DESTROYED_DATABASE, Day.STUCK_TUNNEL)]
    middle = [*Day, *rng.choices(repeated, k=max(0, days - len(Day) - 2))]
    rng.shuffle(middle)
    return [Day.CALM, *middle[: days - 2], Day.CALM]


@dataclass
class Outcome:
    model: Model
    figures: Counter = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    # What the players could see at the end.
    stored: dict = field(default_factory=dict)
    stats: dict = field(default_factory=dict)
    channel: list[str] = field(default_factory=list)
    today: date = FIRST_DATE


async def simulate(folder, days, *, seed, players=12, progress=lambda: None):
    """The last of the `days` must leave the bot running."""
    async with StandIn() as discord:
        # Slowness is not on trial here, and a day passes in seconds.
        discord.ack_deadline = discord.patience = 60
        discord.rate_limits.rates = dict.fromkeys(discord.rate_limits.rates, (10_000, 1.0))
        discord.nonce_window = 0
        simulation = _Simulation(discord, folder, random.Random(seed), players)
        async with simulation.bot:
            await simulation.set_up()
            for number, day in enumerate(days):
                await simulation.live(FIRST_DATE + number * DAY, day)
                progress()
            return await simulation.finish()


class _Simulation:
    def __init__(self, discord, folder, rng, players):
        self.discord, self.rng, self.guild = discord, rng, discord.add_guild()
        self.today = FIRST_DATE
        self.host = Host(discord, folder, self._at(8))
        self.bot, self.channel = self.host.bot, self.guild.channel
        self.model = Model(FIRST_DATE, self.host.uptime)
        self.outcome = Outcome(self.model)
        self.figures = self.outcome.figures
        # Half of them play whenever they can, which is either the morning or the evening.
        self.players = [
            Player(
                self.guild.add_member(f"player{number}"),
                random.Random(rng.random()),
                self.model,
                attendance=1 if number < players / 2 else 0.7,
                is_early=number % 2 == 0,
            )
            for number in range(players)
        ]

    async def set_up(self):
        admin = self.guild.add_member("admin", manage_guild=True)
        await admin.slash("setup", channel=self.channel, time="09:00", zone="UTC")

    async def live(self, today, day):
        self.today = today
        self.figures[f"days: {day}"] += 1
        if day is Day.OFF:
            return
        post = await self._wake(day)
        if day is not Day.LATE:
            await self._play_daily(post, is_early=True)
            if day is Day.DESTROYED_DATABASE:
                await self._lose_database(post)
            else:
                await self._noon(day)
            if day in (Day.LID_SHUT, Day.KILL_AFTER_RACE):
                return
        await self.host.run_until(self._at(21))
        await self._play_daily(post, is_early=False)
        await self._check_players()
        await self.host.run_until(self._at(22.5))

    async def finish(self):
        outcome = self.outcome

        def wrong_messages():
            outcome.channel = [message.text for message in without_announcements(self.channel)]
            return self.model.wrong_messages(outcome.stored, outcome.channel, self.today)

        # Edits come in rounds, five seconds apart.
        with suppress(AssertionError):
            await self.discord.until(lambda: not wrong_messages(), within=20)
        self._report(wrong_messages())
        self._report(re.findall(r"^.*(?:ERROR|Traceback).*$", self.bot.log, re.MULTILINE))
        # Hours pass in an instant here, so a token can expire while its request is on the way.
        self._report(each for each in self.discord.violations if each.code != EXPIRED_TOKEN)
        self.figures += self.model.figures()
        return outcome

    async def _wake(self, day):
        """Returns the day's post."""
        hour = {Day.LATE: 19, Day.DESTROYED_DATABASE: 8.75}.get(day, self.rng.uniform(8, 11))
        known = {message.id for message in self.channel.messages}
        if self.today != FIRST_DATE:
            await self.host.stay_away_until(self._at(hour))
        if day is Day.DESTROYED_DATABASE:
            # Time for a backup from before the post.
            await self.host.run_for(5 * MINUTE)
        await self.host.run_until(self._at(9))
        post = await self.discord.until(lambda: self._message_with(written(self.today)))
        await self.host.run_for(5 * MINUTE)
        self._count_messages_since(known)
        return post

    async def _play_daily(self, post, *, is_early):
        async def play(player):
            await player.press_play(post)
            await player.send_moves()

        due = [player for player in self.players if player.is_early == is_early]
        await asyncio.gather(*(play(each) for each in due if self.rng.random() < each.attendance))

    async def _lose_database(self, post):
        await self.host.run_for(10 * MINUTE)
        destroyed_at = self.bot.now
        backup_date = await self.host.destroy_database()
        edits = len(post.history)
        await self._return_after(20 * MINUTE)
        # Its buttons work again after the first round of edits, unless the backup knew them.
        with suppress(AssertionError):
            await self.discord.until(lambda: len(post.history) > edits, within=20)
        lost = self.model.roll_back(await self._exported_moves(), backup_date, destroyed_at)
        self.figures["moves lost in the hour before the restore"] += lost

    async def _noon(self, day):
        await self.host.wait_for_tunnel()
        await self.host.run_until(self._at(12))
        playing = self.rng.sample(self.players, 4)
        await asyncio.gather(*(player.start_sprint(self.host.tls) for player in playing[:2]))
        race = await self._start_race(playing[2:])
        await _all_move(playing)
        for player in playing:
            player.game.cut_short = day in (Day.KILL, Day.LID_SHUT, Day.STUCK_TUNNEL)
        match day:
            case Day.LID_SHUT:
                return
            case Day.KILL:
                for player in playing:
                    player.send_moves()
                await asyncio.sleep(self.rng.uniform(0, 0.05))
                await self.bot.kill()
                await self._return_after(self.rng.uniform(0.2, 30) * MINUTE)
            case Day.STUCK_TUNNEL:
                began = time.monotonic()
                await self.host.stick_tunnel()
                slowest = "seconds for the slowest tunnel to heal"
                self.figures[slowest] = max(self.figures[slowest], round(time.monotonic() - began))
            case Day.CLOCK_JUMPS:
                # The second error stays, through every sleep and restart until the next jump.
                for sign in self.rng.sample((1, -1), 2):
                    self.bot.set_clock_error(sign * self.rng.uniform(0.5, 40) * DAY)
                    await _all_move(playing)
            case Day.KILL_AFTER_RACE:
                self.discord.faults.fail(f"PATCH /channels/*/messages/{race.id}", 503, times=1000)
        await self.host.run_for(3 * MINUTE)
        if day is Day.KILL_AFTER_RACE:
            await self.bot.kill()
            self.discord.faults.clear()

    async def _start_race(self, racers):
        host, *others = (racer.member for racer in racers)
        title = re.search(r"Race #\d+", (await host.slash("race", minutes=2)).message.text)[0]
        race = await self.discord.until(lambda: self._message_with(f"{title}*"))
        for member in others:
            await member.click(race, "Join")
        await host.click(race, "Start")
        await self.host.run_for(timedelta(seconds=10))
        await self.discord.until(lambda: has_button(race, "Play"))
        await asyncio.gather(*(racer.press_play(race) for racer in racers))
        return race

    async def _return_after(self, absence):
        known = {message.id for message in self.channel.messages}
        await self.host.stay_away_until(self.bot.now + absence)
        await self.host.run_for(5 * MINUTE)
        self._count_messages_since(known)

    def _count_messages_since(self, known):
        new = [each.text for each in without_announcements(self.channel) if each.id not in known]
        self._report(self.model.wrong_return(new))

    async def _check_players(self):
        outcome = self.outcome
        outcome.today, outcome.stored = self.today, await self._exported_moves()
        texts = await asyncio.gather(*(player.stats() for player in self.players))
        outcome.stats = {each.name: text for each, text in zip(self.players, texts, strict=True)}
        self._report(self.model.wrong_records(outcome.stored, outcome.stats, self.today))

    async def _exported_moves(self):
        exports = await asyncio.gather(*(player.exported_moves() for player in self.players))
        return {key: moves for export in exports for key, moves in export.items()}

    def _report(self, problems):
        self.outcome.problems += [f"{self.today}: {problem}" for problem in problems]

    def _message_with(self, heading):
        found = (each for each in self.channel.messages if heading in each.text.partition("\n")[0])
        return next(found, None)

    def _at(self, hour):
        return datetime.combine(self.today, datetime.min.time(), UTC) + timedelta(hours=hour)


async def _all_move(players):
    await asyncio.gather(*(player.send_moves() for player in players))
