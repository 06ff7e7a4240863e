"""For `applegame study --games`: a bot's closed contests. The database is only read."""

from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.core import threads
from bot.core.database.connections import open_database, open_read_only
from bot.features.backups.rules import back_up
from bot.features.study import store as study_store
from bot.features.study.store import ClosedContest
from bot.play.kinds import RULES, Kind, Timer


class Group(NamedTuple):
    """Contests whose scores can be compared. `minutes` is 0 unless the host chose the length."""

    kind: Kind
    minutes: int


async def closed_contests(path: Path, now: datetime) -> dict[Group, list[ClosedContest]]:
    groups = defaultdict(list)
    for contest in await _read(path, now):
        is_shared = RULES[contest.kind].timer is Timer.SHARED
        minutes = contest.length // timedelta(minutes=1) if is_shared else 0
        groups[Group(contest.kind, minutes)].append(contest)
    return dict(sorted(groups.items()))


async def _read(path: Path, now: datetime) -> list[ClosedContest]:
    async with open_read_only(path) as (db, is_current):
        if is_current:
            return await study_store.closed_contests(db, now)
    # An older bot may still be using the file, so only a copy is upgraded.
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.db")
        await threads.SLOW.run(back_up, path, copy)
        async with open_database(copy) as database:
            return await study_store.closed_contests(database.reader, now)
