"""For `applegame study --games`: a bot's closed contests. The database is only read."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core import threads
from bot.core.database.connections import open_database, open_read_only
from bot.features.backups.rules import back_up
from bot.features.study import store as study_store


async def closed_contests(path: Path, now: datetime) -> study_store.Groups:
    async with open_read_only(path) as (db, is_current):
        if is_current:
            return await study_store.closed_contests(db, now)
    # An older bot may still be using the file, so only a copy is upgraded.
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy.db")
        await threads.SLOW.run(back_up, path, copy)
        async with open_database(copy) as database:
            return await study_store.closed_contests(database.reader, now)
