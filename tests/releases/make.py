"""Adds a small database of this version, for every later release to open.

Run `python -m tests.releases.make` when a release has a new migration. Never remake an old one.
"""

import asyncio
import hashlib
import json
import tempfile
from pathlib import Path

from bot.game import (
    daily,
    leaderboards,
    moving,
    posting,
    practice,
    privacy,
    racing,
    refereeing,
    reminding,
    seats,
    setup,
    standing,
)
from bot.game.arcade import NO_SERVER, open_arcade
from bot.game.links import Kind, Target, open_links
from bot.game.periods import Period
from bot.store import backups
from bot.store.migrate import bundled_migrations
from tests.support import SERVER, FakeClock, play_daily, play_some, player, work_out_pars

FOLDER = Path(__file__).parent
PLAYERS = [player(1, name="Ann"), player(2, name="_사과_"), player(3, name="Cat")]


def digests(scripts):
    return [hashlib.sha256(script.encode()).hexdigest() for script in scripts]


async def what_players_see(arcade):
    today = await daily.today(arcade, SERVER)
    seen = {"today": [today.number, today.deal.board.line, today.deal.par]}
    for period in (Period.DAY, Period.WEEK, Period.MONTH, Period.ALL):
        rows = await leaderboards.everyone(arcade, period, today)
        seen[period.name] = [[rank, s.name, s.apples, s.days, s.wins] for rank, s in rows]
    for who in PLAYERS:
        stats = await standing.stats(arcade, SERVER, who.user_id, who.user_id)
        games = (await privacy.export(arcade, who.user_id))["games"]
        kept = ("kind", "board", "score", "finished", "struck", "unplayed_text", "moves")
        seen[who.name] = [*stats.streak, [[game[name] for name in kept] for game in games]]
    server = (await setup.current(arcade, SERVER)).server
    seen["setup"] = [server.zone, server.channel_id, server.post_minute, server.role_id]
    seen["portrait"] = (await seats.display_of(arcade, PLAYERS[0])).portrait
    seen["reminder"] = (await reminding.current(arcade, PLAYERS[0]))[0].minute
    return json.loads(json.dumps(seen))


async def use_everything(arcade, clock):
    ann, bob, cat = PLAYERS
    await setup.change(arcade, SERVER, channel_id=10, zone="seoul", time="8:30", role_id=11)
    await seats.choose_display(arcade, ann, None, True)
    await reminding.opt_in(arcade, ann, "20:00")
    for moves in (None, 20, 5):
        clock.advance(days=1)
        await posting.record_sent(arcade, (await posting.claim(arcade, SERVER)).daily)
        for who in (ann, bob):
            await play_daily(arcade, who, moves)
        struck = await play_daily(arcade, cat, 3)
    await refereeing.set_struck(arcade, SERVER, struck.record.id, True)
    await play_daily(arcade, player(4), 1)
    await privacy.erase(arcade, 4)

    race = await racing.open_lobby(arcade, ann, 10, 2)
    await racing.start(arcade, ann, race.id)
    clock.advance(seconds=20)
    await play_some(arcade, bob, await racing.take_seat(arcade, bob, race.id), 4)
    alone = player(1, NO_SERVER, "Ann")
    await practice.begin(arcade, alone, seed="apple")
    await moving.play(arcade, alone, "b1c1 a1a2")
    await work_out_pars(arcade)
    return (await open_links(arcade, "")).token(bob, Target(Kind.RACE, race.id))


async def make():
    scripts, clock = bundled_migrations(), FakeClock()
    target = FOLDER / f"version-{len(scripts)}.sqlite"
    assert not target.exists(), f"{target.name} is already kept"
    with tempfile.TemporaryDirectory() as folder:
        async with open_arcade(Path(folder) / "new.db", clock) as arcade:
            link = await use_everything(arcade, clock)
            seen = await what_players_see(arcade)
        backups.copy(Path(folder) / "new.db", target)
    notes = {"now": clock().isoformat(), "migrations": digests(scripts), "link": link, "seen": seen}
    target.with_suffix(".json").write_text(json.dumps(notes) + "\n")


if __name__ == "__main__":
    asyncio.run(make())
