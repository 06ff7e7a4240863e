"""The messages of the daily posts that are kept up to date, and which of them are stale."""

from datetime import date, datetime, timedelta

from bot.core.database.session import Session, from_millis, to_millis
from bot.features.posts.model import SentMessage, StalePost
from bot.play.kinds import DAILY, SPRINT
from bot.play.scores.store import counted, ended, kinds_where


async def add(
    db: Session,
    contest_id: int,
    message: SentMessage,
    role_id: int | None,
    digest: str,
    edit_at: datetime,
) -> None:
    await db.run(
        """INSERT OR REPLACE INTO post_messages
               (contest_id, channel_id, message_id, has_picture, role_id, digest, edit_at)
           SELECT contest_id, ?, ?, ?, ?, ?, ? FROM posts WHERE contest_id = ?""",
        *message,
        role_id,
        digest,
        edit_at,
        contest_id,
    )


async def stale(
    db: Session,
    now: datetime,
    sent_between: tuple[datetime, datetime],
    count: int,
) -> list[StalePost]:
    """Those that have waited longest."""
    rows = await db.rows(
        f"""SELECT channel_id, message_id, has_picture, sent_at,
                   day.server_id, day.id, role_id, digest, {_revision(now)} AS present, failures
            FROM post_messages CROSS JOIN posts USING (contest_id)
            CROSS JOIN contests AS day ON day.id = posts.contest_id
            CROSS JOIN boards ON boards.id = day.board_id
            WHERE NOT resting AND edit_at <= ?1 AND sent_at > ?2 AND sent_at <= ?3
              AND present IS NOT post_messages.revision
            ORDER BY edit_at LIMIT ?4""",
        now,
        *sent_between,
        count,
    )
    return [
        StalePost(SentMessage(channel_id, message_id, bool(has_picture)), from_millis(sent), *rest)
        for channel_id, message_id, has_picture, sent, *rest in rows
    ]


async def put_off(db: Session, contest_id: int, edit_at: datetime, failures: int) -> None:
    await db.run(
        "UPDATE post_messages SET edit_at = ?, failures = ? WHERE contest_id = ?",
        edit_at,
        failures,
        contest_id,
    )


async def set_shown(db: Session, contest_id: int, digest: str, revision: str) -> None:
    await db.run(
        "UPDATE post_messages SET digest = ?, revision = ? WHERE contest_id = ?",
        digest,
        revision,
        contest_id,
    )


async def remove(db: Session, contest_id: int) -> None:
    await db.run("DELETE FROM post_messages WHERE contest_id = ?", contest_id)


async def rest_closed(db: Session, now: datetime, closed_by: datetime, most_failures: int) -> None:
    """Only those that are up to date, or whose edits have failed too often."""
    await db.run(
        f"""UPDATE post_messages SET resting = 1 WHERE NOT resting AND EXISTS (
                SELECT 1 FROM contests AS day CROSS JOIN boards ON boards.id = day.board_id
                WHERE day.id = post_messages.contest_id AND day.closes_at <= ?
                  AND (failures >= ? OR post_messages.revision IS {_revision(now)}))""",
        closed_by,
        most_failures,
    )


async def watch_again(
    db: Session, server_id: int, since: date, now: datetime, gap: timedelta, most_wait: timedelta
) -> None:
    """The newest is due first, and each of the others a `gap` later."""
    rows = await db.rows(
        """SELECT contest_id FROM contests CROSS JOIN post_messages ON contest_id = contests.id
           WHERE server_id = ? AND kind = ? AND date >= ? AND resting ORDER BY date DESC""",
        server_id,
        DAILY.kind,
        since,
    )
    await db.run_many(
        "UPDATE post_messages SET resting = 0, failures = 0, edit_at = ? WHERE contest_id = ?",
        [(now + min(turn * gap, most_wait), row[0]) for turn, row in enumerate(rows)],
    )


def _revision(now: datetime) -> str:
    """SQL for a value that changes whenever the post of `day` may have to.

    It is worked out when it is read, so a move writes nothing for it. The ladders' revisions rise
    with every strike, erasure and unranking, which covers the recap.
    """
    kinds = kinds_where(lambda rules: rules.keeps_daily_hours)
    return f"""printf('%d %d %d %s %s', day.closes_at <= {to_millis(now)}, par,
        (SELECT sum(revision) FROM ladders WHERE server_id = day.server_id),
        (SELECT printf('%d %s', sprint, language) FROM servers WHERE servers.id = day.server_id),
        (SELECT printf('%d %d %d', count(*), sum(score), sum({ended(SPRINT, now)}))
         FROM contests CROSS JOIN games ON contest_id = contests.id AND {counted()}
         WHERE contests.server_id = day.server_id AND contests.kind IN {kinds}
           AND date = day.date))"""
