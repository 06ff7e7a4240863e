"""A clock that tests move by hand, and shortcuts through the rules of play."""

import asyncio
import shutil
import subprocess
from datetime import UTC, datetime, timedelta

from bot.core.refusals import RefusedError
from bot.features import installed
from bot.features.skills import fits as skill_fits
from bot.features.skills import store as skill_store
from bot.features.sprint import rules as sprint_rules
from bot.play.boards import dealing
from bot.play.boards.best_known import BestKnownTask
from bot.play.games.active_game import open_scheduled
from bot.play.games.moves import play_moves
from bot.play.kinds import DAILY, Kind
from bot.play.players.model import Player
from bot.play.totals import finalising
from bot.tunnel.programs import free_port as free_port
from engine import play_greedy

SECRET = "example"
SERVER = 123456789012345678

installed.install()


def without_capability(name):
    """A prefix that runs a command without one of root's powers, or [] if that cannot be done."""
    prefix = ["setpriv", f"--bounding-set=-{name}", f"--inh-caps=-{name}"]
    if not shutil.which("setpriv"):
        return []
    trial = subprocess.run([*prefix, "true"], capture_output=True, check=False)
    return [] if trial.returncode else prefix


async def skip_fsync(app):
    """Each commit would wait for the disk, which matters only in a power cut."""
    await app._database._writer.run("PRAGMA synchronous = OFF")  # noqa: SLF001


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


def daily_seed(secret, server_id, day):
    return dealing.scheduled_seed(secret, server_id, day, DAILY)


async def open_daily(app, who):
    return await open_scheduled(app, who, Kind.DAILY)


async def play_some(app, who, view, count=None):
    """Play the greedy player's next `count` moves, or all of them."""
    moves = play_greedy(view.game.board).moves[:count]
    return (await play_moves(app, who, moves, view.record.id)).view


async def play_daily(app, who, count=None):
    return await play_some(app, who, await open_daily(app, who), count)


async def play_sprint(app, clock, who, count=None):
    """Start, play `count` moves at once, and let the clock run out."""
    view = await play_some(app, who, await sprint_rules.start(app, who), count)
    clock.advance(seconds=121)
    return view


async def refusal(request):
    """The reason for which it is refused."""
    try:
        await request
    except RefusedError as refused:
        return refused.reason
    raise AssertionError("It was not refused")


async def until(condition):
    async with asyncio.timeout(180):
        while not condition():  # noqa: ASYNC110 - another process gives no event to wait on
            await asyncio.sleep(0.01)


async def solve_boards(app):
    keeper = BestKnownTask(app)
    while await keeper.step():
        pass


async def finalise_all(app):
    done = []
    while some := await finalising.finalise_overdue(app):
        done += some
    return done


async def fit_outdated(app):
    for due in await skill_store.outdated(app.read().db):
        await skill_fits.fit_ladder(app, due)


async def settle(app):
    """Finalise every closed contest and fit skills, as the running bot would in a few seconds."""
    await finalise_all(app)
    await fit_outdated(app)
