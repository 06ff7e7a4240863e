"""A week of one server's channel. Exits 1 if it is flooded, or a message leads nowhere.

python -m benchmarks.channel [--members 12] [--attendance 0.8] [--days 7] [--transcript FILE]

The real client posts to the stand-in. Players drag, so they make the calls that the page makes.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from datetime import timedelta
from pathlib import Path
from typing import Any

from bot.core.text import labels
from bot.features.announcements import rules as announcement_rules
from bot.features.announcements.model import MOST_A_DAY
from bot.features.races import rules as race_rules
from bot.features.races import states as race_states
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import finish_game, play_moves
from bot.play.games.views import GameView
from bot.play.kinds import Kind
from bot.play.players.model import Player
from engine import Move
from engine.strategies import play_one
from testkit.local_bot import LocalBot, local_standin
from testkit.month import FIRST_DAY, transcribed
from testkit.playing import has_button, is_announcement
from testkit.support import settle, solve_boards

_NAMES = ("Ada", "Bo", "Chidi", "Dana", "Eli", "Fran", "Gus", "Hana", "Ivo", "Jun", "민준", "Lena")
_HOURS = range(10, 22, 2)
_RACE_HOUR, _RACERS = 20, 4
_SPRINT_SHARE = 0.5
# Everybody plays one of this many random games, as finding one for each would take minutes.
_GAMES_A_BOARD = 40
# Any quicker, and the jobs would take the processor from the players.
_TICK_SECONDS = 0.25
_WAYS_IN = (labels.PLAY, labels.JOIN, labels.REMATCH)


class _Week:
    def __init__(self, discord: Any, bot: Any, members: int, attendance: float) -> None:
        self.bot, self.attendance, self.rng = bot, attendance, random.Random(1)
        self.guild = discord.add_guild()
        self.admin = self.guild.add_member("admin", manage_guild=True)
        names = [*_NAMES, *(f"member{n}" for n in range(len(_NAMES), members))]
        self.members = [self.guild.add_member(name) for name in names[:members]]
        self.games: dict[int, list[tuple[Move, ...]]] = {}
        self.played, self.slowest_look = 0, 0.0

    async def run(self, days: int) -> AsyncIterator[tuple[list[Any], list[str]]]:
        """Each day's messages, and their transcript as they stood that night."""
        bot, channel = self.bot, self.guild.channel
        bot.web_url = "https://apples.example"
        bot.set_time(f"{FIRST_DAY:%F} 08:00")
        await bot.start()
        await bot.client.wait_until_ready()
        for job in bot.client.jobs:
            job.change_interval(seconds=_TICK_SECONDS)
        await self.admin.slash("setup", channel=channel)
        for day in range(days):
            before = len(channel.messages)
            await self._day(day)
            messages = channel.messages[before:]
            yield messages, [transcribed(each, bot.now()) for each in messages]

    async def _day(self, day: int) -> None:
        rng = self.rng
        await self._go_to(day, 9)
        await solve_boards(self.bot.app)
        present = [each for each in self.members if rng.random() < self.attendance]
        hours = [rng.choice(_HOURS) for _ in present]
        for hour in _HOURS:
            self._advance_to(day, hour)
            for member in (each for each, at in zip(present, hours, strict=True) if at == hour):
                await self._visit(member)
            if hour == _RACE_HOUR and day % 2 and len(present) > 1:
                await self._race(present[:_RACERS])
            await self.bot.settle()
        began = time.perf_counter()
        await announcement_rules.note_leads(self.bot.app, lambda *_: False)
        await announcement_rules.stale(self.bot.app)
        self.slowest_look = max(self.slowest_look, time.perf_counter() - began)
        await self._go_to(day, 23)

    async def _visit(self, member: Any) -> None:
        app, player = self.bot.app, self._player(member)
        view = await open_scheduled(app, player, Kind.DAILY)
        await self._play(player, view, share=1)
        if member is self.members[0]:
            await member.click((await member.slash("daily")).message, labels.SHARE)
        if self.rng.random() < _SPRINT_SHARE:
            view = await open_scheduled(app, player, Kind.SPRINT, start=True)
            await self._play(player, view, share=self.rng.uniform(0.5, 0.9))

    async def _race(self, members: list[Any]) -> None:
        app, (host, *_) = self.bot.app, members
        for member in members:
            await member.slash("race")
        await self._pass(seconds=3)
        player = self._player(host)
        (lobby,) = await race_states.unended(app.read(), player.server_id, player.user_id)
        await race_rules.start(app, self._player(host), lobby.race.id)
        await self._pass(seconds=11)
        for player in map(self._player, members):
            view = await race_rules.open_game(app, player, lobby.race.id)
            await self._play(player, view, share=self.rng.uniform(0.5, 0.9))
        # Twice, as an edit that was under way holds the channel for a second.
        for _ in range(2):
            await self._pass(seconds=5)

    async def _play(self, player: Player, view: GameView, share: float) -> None:
        board, game_id = view.game.board, view.record.id
        games = self.games.setdefault(view.record.deal.id, [])
        if len(games) < _GAMES_A_BOARD:
            games.append(play_one(board, lambda _, moves: self.rng.choice(moves)).moves)
            moves = games[-1]
        else:
            moves = self.rng.choice(games)
        result = await play_moves(self.bot.app, player, moves[: int(len(moves) * share)], game_id)
        if not result.view.is_over:
            await finish_game(self.bot.app, player, game_id)
        self.played += 1

    def _player(self, member: Any) -> Player:
        return Player(self.guild.id, member.id, member.name)

    def _advance_to(self, day: int, hour: int) -> None:
        moment = FIRST_DAY + timedelta(days=day, hours=hour, seconds=1)
        self.bot.advance(seconds=max(0, (moment - self.bot.now()).total_seconds()))

    async def _go_to(self, day: int, hour: int) -> None:
        self._advance_to(day, hour)
        await settle(self.bot.app)
        await self.bot.settle()

    async def _pass(self, seconds: int) -> None:
        self.bot.advance(seconds=seconds)
        await self.bot.settle()


async def _simulate(folder: Path, options: argparse.Namespace) -> bool:
    transcript, is_right = [], True
    async with local_standin() as discord:
        # A day passes in a few seconds here, which the limits for each second would not allow.
        discord.rate_limits.rates = dict.fromkeys(discord.rate_limits.rates, (10_000, 1.0))
        bot = LocalBot(discord, folder / "applegame.db")
        week = _Week(discord, bot, options.members, options.attendance)
        try:
            async for messages, texts in week.run(options.days):
                lines = sum(map(is_announcement, messages))
                print(f"{bot.now():%a}: {len(messages)} messages, {lines} of them announcements")
                transcript += [f"=== {bot.now():%A}", *texts]
                if options.transcript:
                    options.transcript.write_text("\n\n".join(transcript), encoding="utf-8")
                is_right &= lines <= MOST_A_DAY and all(
                    len(each.buttons) <= 5 and any(has_button(each, way) for way in _WAYS_IN)
                    for each in messages
                )
        finally:
            await bot.stop()
    print(f"{week.played:,} games, {len(discord.violations)} of Discord's rules broken")
    print(f"The slowest evening's look for news took {1000 * week.slowest_look:.1f} ms")
    return is_right and not discord.violations


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=12)
    parser.add_argument("--attendance", type=float, default=0.8, help="the share who play each day")
    parser.add_argument("--days", type=int, default=7)
    parser.add_argument("--transcript", type=Path, help="where to write the channel's messages")
    with tempfile.TemporaryDirectory() as folder:
        return not asyncio.run(_simulate(Path(folder), parser.parse_args()))


if __name__ == "__main__":
    sys.exit(main())
