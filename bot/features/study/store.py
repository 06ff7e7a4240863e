"""Every counted game of every closed contest, for `applegame study --games`."""

from datetime import datetime
from typing import NamedTuple

from bot.core.database.session import Session
from bot.play.kinds import Kind, Timer
from bot.play.scores.store import counted, kinds_on
from engine import Board


class ClosedContest(NamedTuple):
    board: Board
    # By user id.
    scores: dict[int, int]


# Contests whose scores can be compared: by kind, and by minutes if the host chose them, or else 0.
Groups = dict[tuple[Kind, int], list[ClosedContest]]


async def closed_contests(db: Session, now: datetime) -> Groups:
    """A game with no move says nothing about its board, so it is left out."""
    shared_clock = kinds_on(Timer.SHARED)
    contests = await db.rows(
        f"""SELECT contests.id, cells, kind,
                   (kind IN {shared_clock}) * (closes_at - opens_at) / 60000 AS minutes
            FROM contests JOIN boards ON boards.id = board_id WHERE closes_at <= ?
            ORDER BY kind, minutes, closes_at""",
        now,
    )
    groups = Groups()
    for contest_id, cells, kind, minutes in contests:
        games = await db.rows(
            f"SELECT user_id, score FROM games WHERE contest_id = ? AND score > 0 AND {counted()}",
            contest_id,
        )
        contest = ClosedContest(Board.from_line(cells), {row[0]: row[1] for row in games})
        groups.setdefault((Kind(kind), minutes), []).append(contest)
    return groups
