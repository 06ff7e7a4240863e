"""Sign-outs. Each ends the links of its subject that were issued up to that moment."""

import hashlib
from datetime import datetime

from bot.core.database.session import Session, from_millis, to_millis


async def add(db: Session, subject: str, now: datetime) -> None:
    await db.run(
        """INSERT INTO sign_outs (subject, ended_at) VALUES (?, ?)
           ON CONFLICT (subject) DO UPDATE SET ended_at = max(ended_at, excluded.ended_at)""",
        _hashed(subject),
        to_millis(now),
    )


async def latest(db: Session, *subjects: str) -> datetime | None:
    marks = ", ".join("?" * len(subjects))
    ended_at = await db.value(
        f"SELECT max(ended_at) FROM sign_outs WHERE subject IN ({marks})", *map(_hashed, subjects)
    )
    return None if ended_at is None else from_millis(ended_at)


async def forget_before(db: Session, moment: datetime) -> None:
    await db.run("DELETE FROM sign_outs WHERE ended_at < ?", to_millis(moment))


def _hashed(subject: str) -> bytes:
    # A row outlives an erasure by two days, so it does not spell out whose it is.
    return hashlib.sha256(subject.encode()).digest()
