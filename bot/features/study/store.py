"""Every counted game of every closed contest, for `applegame study --games`."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.core.database.session import Session, to_millis
from bot.play.kinds import Kind
from bot.play.scores.store import counted
from engine import Board


class ClosedContest(NamedTuple):
    kind: Kind
    length: timedelta
    board: Board
    # By user id.
    scores: dict[int, int]


async def closed_contests(db: Session, now: datetime) -> list[ClosedContest]:
    """A game with no move says nothing about its board, so it is left out."""
    contests = await db.rows(
        """SELECT contests.id, kind, closes_at - opens_at, cells
           FROM contests JOIN boards ON boards.id = board_id WHERE closes_at <= ?""",
        to_millis(now),
    )
    found = []
    for contest_id, kind, millis, cells in contests:
        games = await db.rows(
            f"SELECT user_id, score FROM games WHERE contest_id = ? AND score > 0 AND {counted()}",
            contest_id,
        )
        length, scores = timedelta(milliseconds=millis), {row[0]: row[1] for row in games}
        found.append(ClosedContest(Kind(kind), length, Board.from_line(cells), scores))
    return found
