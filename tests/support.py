"""A clock that tests move by hand, and shortcuts through the rules of play."""

import asyncio
from datetime import UTC, datetime, timedelta

from bot.game import moving, posting
from bot.game.par import ParKeeper
from bot.store.members import Player
from engine import play_greedy

SECRET = "example"
SERVER = 123456789012345678


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


class FakeClock:
    def __init__(self, start="2026-12-25 12:00"):
        self.now = utc(start)

    def __call__(self):
        return self.now

    def set(self, text):
        self.now = utc(text)

    def advance(self, **duration):
        self.now += timedelta(**duration)


def player(number, server=SERVER, name=None):
    return Player(server, number, name or f"player {number}")


async def open_daily(arcade, who):
    seat, _ = await posting.open_daily(arcade, who, may_post=False)
    return seat


async def play_some(arcade, who, seat, count=None):
    """Play the greedy player's next `count` moves, or all of them."""
    moves = play_greedy(seat.game.board).moves[:count]
    return (await moving.play(arcade, who, moves, seat.record.id)).seat


async def play_daily(arcade, who, count=None):
    return await play_some(arcade, who, await open_daily(arcade, who), count)


async def until(condition):
    async with asyncio.timeout(180):
        while not condition():  # noqa: ASYNC110 - another process gives no event to wait on
            await asyncio.sleep(0.01)


async def work_out_pars(arcade):
    keeper = ParKeeper(arcade)
    while await keeper.step():
        pass
