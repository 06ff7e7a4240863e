"""Games and their moves."""

import json
from collections.abc import Sequence
from datetime import datetime

from bot.core.database.session import Row, Session, from_millis
from bot.play.boards import store as board_store
from bot.play.boards.model import Deal
from bot.play.contests import store as contest_store
from bot.play.games.model import GameRecord, Retry
from bot.play.kinds import RULES, Kind, Timer
from bot.play.players.model import Display, Player
from bot.play.scores.model import Attendance
from bot.play.scores.store import has_clock, kinds_on, kinds_where, move_time
from engine import Move

# All that a move reads comes in one statement: it is one snapshot even on a reading connection,
# and one trip to SQLite's thread, which costs more than the look-ups do.
_COLUMNS = f"""
    games.id AS game_id, games.server_id, games.user_id, games.kind, score, finished, revision,
    draft, struck, ends_at, interrupted, text_board, portrait, attendance, is_typist, unaided,
    retry_moves, retry_score, retry_of, retry_better, retry_worse, retry_millis,
    {contest_store.COLUMNS},
    unrankings.user_id NOT NULL AND lifted_at IS NULL AS unranked, lifted_at,
    (SELECT group_concat(printf('[%d,%d,%d,%d,%d]', moves.number, r1, c1, r2, c2))
     FROM moves WHERE moves.game_id = games.id) AS moves"""
_JOINS = """
    JOIN boards ON boards.id = games.board_id
    LEFT JOIN contests ON contests.id = games.contest_id
    LEFT JOIN preferences ON preferences.user_id = games.user_id
    LEFT JOIN unrankings ON unrankings.server_id = games.server_id
                        AND unrankings.user_id = games.user_id"""


async def add(
    db: Session,
    player: Player,
    kind: Kind,
    deal: Deal,
    contest_id: int | None = None,
    ends_at: datetime | None = None,
) -> int:
    return await db.insert(
        """INSERT INTO games (server_id, user_id, kind, board_id, contest_id, ends_at)
           VALUES (?, ?, ?, ?, ?, ?)""",
        player.server_id,
        player.user_id,
        kind,
        deal.id,
        contest_id,
        ends_at,
    )


async def id_in_contest(db: Session, contest_id: int, user_id: int) -> int | None:
    game_id: int | None = await db.value(
        "SELECT id FROM games WHERE contest_id = ? AND user_id = ?", contest_id, user_id
    )
    return game_id


async def in_contest(db: Session, contest_id: int, user_id: int) -> GameRecord | None:
    game_id = await id_in_contest(db, contest_id, user_id)
    return await get(db, game_id) if game_id else None


async def all_finished(db: Session, contest_id: int) -> bool:
    return not await db.exists(
        "SELECT 1 FROM games WHERE contest_id = ? AND NOT finished", contest_id
    )


async def all_entrants_ended(db: Session, contest_id: int, by: datetime) -> bool:
    return not await db.exists(
        """SELECT 1 FROM entrants WHERE contest_id = ?1 AND NOT EXISTS (
               SELECT 1 FROM games WHERE contest_id = ?1 AND user_id = entrants.user_id
                                     AND (finished OR ends_at <= ?2))""",
        contest_id,
        by,
    )


async def running_attempt(db: Session, player: Player, now: datetime) -> GameRecord | None:
    """Their attempt at a contest of any kind, while its own clock runs."""
    game_id = await db.value(
        f"""SELECT id FROM games INDEXED BY games_by_end
            WHERE kind IN {kinds_on(Timer.PER_PLAYER)} AND ends_at > ? AND NOT finished
              AND server_id = ? AND user_id = ?""",
        now - max(rules.grace for rules in RULES.values()),
        player.server_id,
        player.user_id,
    )
    return await get(db, game_id) if game_id else None


async def latest_ended(
    db: Session,
    player: Player,
    now: datetime,
    *,
    ranked_only: bool = False,
    kind: Kind | None = None,
) -> int | None:
    """The id of the last-played game that can be reviewed: see `GameView.reviewable`."""
    game_id: int | None = await db.value(
        f"""SELECT games.id FROM games LEFT JOIN contests ON contests.id = contest_id
           WHERE {_reviewable()} AND games.kind = coalesce(?5, games.kind)
             AND (contest_id NOT NULL OR NOT ?4)
           ORDER BY {move_time()} DESC, games.id DESC LIMIT 1""",
        player.server_id,
        player.user_id,
        now,
        ranked_only,
        kind,
    )
    return game_id


async def recently_ended(
    db: Session, player: Player, now: datetime, most: int, *, timed: bool = False
) -> list[GameRecord]:
    """Those that can be reviewed, the newest first, leaving out second tries."""
    return await found_by(
        db,
        f"""SELECT games.id FROM games LEFT JOIN contests ON contests.id = contest_id
           WHERE {_reviewable()} AND retry_score IS NULL AND {has_clock() if timed else "TRUE"}
           ORDER BY games.id DESC LIMIT ?4""",
        player.server_id,
        player.user_id,
        now,
        most,
    )


def _reviewable() -> str:
    """For the server ?1 and the user ?2, at the time ?3."""
    ranked = kinds_where(lambda rules: rules.is_ranked)
    return f"""games.server_id = ?1 AND user_id = ?2 AND score > 0
               AND CASE WHEN games.kind IN {ranked} THEN closes_at <= ?3
                        ELSE finished OR ends_at <= ?3 END"""


async def get(db: Session, game_id: int) -> GameRecord | None:
    row = await db.row(f"SELECT {_COLUMNS} FROM games {_JOINS} WHERE games.id = ?", game_id)
    return _from_row(row) if row else None


async def found_by(db: Session, sql: str, *values: object) -> list[GameRecord]:
    """The games whose ids a query selects, in its order."""
    return [game for each in await db.column(sql, *values) if (game := await get(db, each))]


async def selected(db: Session, player: Player) -> tuple[GameRecord, datetime | None] | None:
    """The player's selected game, and when they last saw it, unless it was selected for them."""
    row = await db.row(
        f"""SELECT selected_at, {_COLUMNS}
            FROM members JOIN games ON games.id = members.game_id {_JOINS}
            WHERE members.server_id = ? AND members.user_id = ?""",
        player.server_id,
        player.user_id,
    )
    if row is None:
        return None
    return _from_row(row), row["selected_at"] and from_millis(row["selected_at"])


def _from_row(row: Row) -> GameRecord:
    contest = contest_store.from_row(row) if row["contest_id"] else None
    return GameRecord(
        id=row["game_id"],
        server_id=row["server_id"],
        user_id=row["user_id"],
        rules=RULES[row["kind"]],
        deal=contest.deal if contest else board_store.from_row(row),
        contest=contest,
        moves=_moves_in_order(row["moves"]) if row["moves"] else (),
        score=row["score"],
        finished=bool(row["finished"]),
        revision=row["revision"],
        draft=row["draft"],
        struck=bool(row["struck"]),
        display=Display(bool(row["text_board"]), bool(row["portrait"])),
        ends_at=from_millis(row["ends_at"]) if row["ends_at"] else None,
        interrupted=bool(row["interrupted"]),
        unranked=bool(row["unranked"]),
        reranked_at=from_millis(row["lifted_at"]) if row["lifted_at"] else None,
        retry=_retry(row) if row["retry_score"] else None,
        attendance=Attendance(row["attendance"]),
        is_typist=bool(row["is_typist"]),
        unaided=bool(row["unaided"]),
    )


def _retry(row: Row) -> Retry:
    better, worse = (
        Move._make(json.loads(row[name])) if row[name] else None
        for name in ("retry_better", "retry_worse")
    )
    return Retry(
        row["retry_moves"], row["retry_score"], row["retry_of"], better, worse, row["retry_millis"]
    )


async def update(db: Session, before: GameRecord, after: GameRecord, now: datetime) -> None:
    """Store a game whose moves were added to, cut short or left alone."""
    kept = min(len(before.moves), len(after.moves))
    if kept < len(before.moves):
        await db.run("DELETE FROM moves WHERE game_id = ? AND number > ?", after.id, kept)
    if added := after.moves[kept:]:
        await _append(db, after.id, kept + 1, added, now)
    await db.run(
        """UPDATE games SET score = ?, finished = ?, revision = ?, draft = ?, ends_at = ?,
                            interrupted = ?
           WHERE id = ?""",
        after.score,
        after.finished,
        after.revision,
        after.draft,
        after.ends_at,
        after.interrupted,
        after.id,
    )


async def copy(db: Session, game_id: int) -> None:
    """Store a game that is in no contest a second time, whole, under a new id."""
    game = (await db.rows("SELECT * FROM games WHERE id = ?", game_id))[0]
    columns = ", ".join(sorted({*game.keys()} - {"id"}))
    copy_id = await db.insert(
        f"INSERT INTO games ({columns}) SELECT {columns} FROM games WHERE id = ?", game_id
    )
    await db.run(
        """INSERT INTO moves (game_id, number, r1, c1, r2, c2, played_at)
           SELECT ?, number, r1, c1, r2, c2, played_at FROM moves WHERE game_id = ?""",
        copy_id,
        game_id,
    )
    # The copy is now the game that its second tries came from.
    await db.run(
        "UPDATE games SET retry_of = ? WHERE server_id = ? AND user_id = ? AND retry_of = ?",
        copy_id,
        game["server_id"],
        game["user_id"],
        game_id,
    )


async def move_times(db: Session, game_id: int) -> list[datetime]:
    rows = await db.rows("SELECT played_at FROM moves WHERE game_id = ? ORDER BY number", game_id)
    return [from_millis(row["played_at"]) for row in rows]


async def set_retry(db: Session, game_id: int, retry: Retry) -> None:
    await db.run(
        """UPDATE games SET retry_moves = ?, retry_score = ?, retry_of = ?, retry_better = ?,
                            retry_worse = ?, retry_millis = ?
           WHERE id = ?""",
        retry.moves,
        retry.score,
        retry.game_id,
        retry.better and json.dumps(retry.better),
        retry.worse and json.dumps(retry.worse),
        retry.millis,
        game_id,
    )


async def set_struck(db: Session, game_id: int, struck: bool) -> None:
    await db.run("UPDATE games SET struck = ? WHERE id = ?", struck, game_id)


async def set_attendance(db: Session, game_id: int, attendance: Attendance) -> None:
    await db.run("UPDATE games SET attendance = ? WHERE id = ?", attendance, game_id)


async def _append(
    db: Session, game_id: int, first: int, moves: Sequence[Move], now: datetime
) -> None:
    await db.run_many(
        "INSERT INTO moves (game_id, number, r1, c1, r2, c2, played_at) VALUES (?,?,?,?,?,?,?)",
        [(game_id, number, *move, now) for number, move in enumerate(moves, first)],
    )


def _moves_in_order(packed: str) -> tuple[Move, ...]:
    return tuple(Move._make(move[1:]) for move in sorted(json.loads(f"[{packed}]")))
