"""A disk that is slow to sync, emulated by holding up each COMMIT. Shown by counts, not time."""

import asyncio

from bot.core.database.session import Session
from engine import play_greedy
from testkit.support import open_daily, play_some, player


async def test_a_move_behind_thirty_dailies_waits_for_one_commit(app, monkeypatch):
    mover = player(100)
    view = await open_daily(app, mover)
    commits, run = [], Session.run

    async def slow_to_commit(self, sql, *values):
        if sql == "COMMIT":
            commits.append(sql)
            await asyncio.sleep(0.03)
        await run(self, sql, *values)

    monkeypatch.setattr(Session, "run", slow_to_commit)
    *dailies, moved = await asyncio.gather(
        *(open_daily(app, player(number)) for number in range(30)), play_some(app, mover, view, 1)
    )
    assert len({each.record.id for each in dailies}) == 30
    assert moved.game.moves == play_greedy(view.game.board).moves[:1]
    assert len(commits) == 1
