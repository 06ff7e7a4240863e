"""A big event's table, and the moves that are played while it closes.

Run with `python -m benchmarks.events`. Exits non-zero if a goal is missed.

The games have scores but no moves. Each table is made afresh, through `bot.screens`.
"""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.standings import NOW, Timings, endless_moves, moves_during
from bot.core.app import App, open_app
from bot.core.database.session import to_millis
from bot.features.matches import events, results, table_store
from bot.features.matches import store as match_store
from bot.features.matches.model import MOST_BOARDS, Match
from bot.play.players import store as player_store
from bot.screens import events as event_screens
from testkit import history
from testkit.requests import context
from testkit.support import finalise_all

TABLE_MILLISECONDS = 150
MOVE_MILLISECONDS = 250


async def played_event(app: App, players: int, seed: int) -> Match:
    """Everyone has played every board, in a random order. The games have scores but no moves."""
    options = events.EventOptions(f"Cup {seed}", boards=MOST_BOARDS)
    match = await events.arrange(app, history.player(0), options, None)
    everyone, chance = [history.player(number) for number in range(players)], random.Random(seed)
    async with app.transaction() as uow:
        for player in everyone:
            await player_store.ensure(uow.db, player)
        games = [
            (match.server_id, player.user_id, board.deal.id, board.id, chance.randint(30, 140))
            for board in await match_store.contests(uow.db, match)
            for player in everyone
        ]
        chance.shuffle(games)
        await uow.db.run_many(
            f"""INSERT INTO games
                    (server_id, user_id, board_id, contest_id, score, kind, ends_at, finished)
                VALUES (?, ?, ?, ?, ?, 'event', {to_millis(uow.now)}, 1)""",
            games,
        )
    return match


async def measure(path: Path, players: int, rounds: int) -> dict[str, Timings]:
    now: datetime = NOW
    tables, quiet, closing = Timings(), Timings(), Timings()
    async with open_app(path, lambda: now, history.SECRET) as app:
        app.has_sprint, supply = True, endless_moves(app)
        # As `applegame run` does, once it has started.
        gc.freeze()
        for seed in range(rounds):
            match = await played_event(app, players, seed)
            for _ in range(5):
                # Past the moment for which a big table is shared, so each is read afresh.
                now += timedelta(minutes=1)
                await tables.take(partial(event_screens.show, context(app, players // 2), match.id))
            await Timings().take(await anext(supply))
            await moves_during(asyncio.sleep(0.3), supply, quiet)
            now = match.closes_at + timedelta(minutes=1)
            await moves_during(finalise_all(app), supply, closing)
            table = await results.table(app, match)
            won = await table_store.trophies(app.read().db, match)
            assert len(table) == players
            assert {each.total for each in won} == {table[0].total}
    return {"table": tables, "move, with nothing closing": quiet, "move, as it closes": closing}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        found = asyncio.run(measure(Path(folder, "events.db"), options.players, options.rounds))
    print("| Milliseconds | Median | Slowest | Most CPU time |\n|---|---|---|---|")
    for name, each in found.items():
        print(f"| {name} | {median(each.wall):.0f} | {max(each.wall):.0f} | {max(each.cpu):.0f} |")
    table, _, closing = (max(each.wall) for each in found.values())
    sys.exit(table > TABLE_MILLISECONDS or closing > MOVE_MILLISECONDS)


if __name__ == "__main__":
    main()
