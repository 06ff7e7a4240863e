"""Emptying the write-ahead log, which keeps old copies of pages and so of what was erased."""

from bot.core.database.errors import StoreError
from bot.core.database.session import Session

# Twice the size at which SQLite starts the log again, so that ordinary play never resizes it.
MOST_LOG_BYTES = 8_000_000
RETRY_SECONDS = 1


async def truncate(writer: Session) -> bool:
    """False if it must be tried again, as when a reader still needs the log. It never waits."""
    usual_wait = await writer.value("PRAGMA busy_timeout")
    await writer.run("PRAGMA busy_timeout = 0")
    try:
        is_busy = await writer.value("PRAGMA wal_checkpoint(TRUNCATE)")
    except StoreError:
        return False
    finally:
        await writer.run(f"PRAGMA busy_timeout = {usual_wait}")
    return not is_busy
