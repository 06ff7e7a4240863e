"""How often the bot backs itself up, and which backups it keeps."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.core.database.copies import Copy

KEPT_FOR = timedelta(days=7)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
# What backups always leave free.
LEAST_FREE_BYTES = 100_000_000

# Up to each age, one backup is kept for each stretch of this length.
_THINNING = ((6 * HOUR, timedelta(seconds=1)), (DAY, 6 * HOUR), (KEPT_FOR, DAY))
# The most copies that each pace leaves after thinning, with one more for the next.
_COPIES_NEEDED = {HOUR: 19, 6 * HOUR: 13}


@dataclass(frozen=True, slots=True)
class Pace:
    every: timedelta
    most_copies: int

    def __str__(self) -> str:
        if self.every == DAY:
            kept = min(self.most_copies, KEPT_FOR.days)
            return f"daily, keeping the newest {kept}, as the disk has no room for more"
        if self.every == HOUR:
            return "hourly"
        return f"every {self.every // HOUR} hours, as the disk has no room for hourly ones"


def pace_for(size: int, space: int) -> Pace:
    """`space` is what would be free with no backups. They take half of it at most."""
    room = (space - LEAST_FREE_BYTES) // 2 // max(size, 1)
    every = next((every for every, needed in _COPIES_NEEDED.items() if room >= needed), DAY)
    return Pace(every, max(room, 1))


def surplus(backups: Sequence[Copy], now: datetime, most: int) -> list[Copy]:
    """Those to delete, out of backups that come newest first. The newest is never among them."""
    newest_in_stretch: dict[object, Copy] = {}
    for backup in backups:
        length = next((length for age, length in _THINNING if now - backup.made_at < age), None)
        if length:
            stretch = backup.made_at.timestamp() // length.total_seconds()
            newest_in_stretch.setdefault((length, stretch), backup)
    kept = list(newest_in_stretch.values())[:most]
    return [backup for backup in backups[1:] if backup not in kept]
