"""What one database file has that another lacks. SQLite does the work, so no move waits for it."""

import sqlite3
from pathlib import Path

from bot.core.database.errors import DamagedError, StoreError
from bot.core.database.files import read_only, uri_of_readable

# The first two change with nobody playing. Each move also changes its game's row, and a
# restore ends every link and sign-in.
_NOT_COMPARED = {"uptime", "outages", "moves", "sign_ins", "used_links"}


def has_more_play(copy: Path, than: Path) -> bool:
    """Whether `copy` holds a game or a ranked move that the other never had.

    What the other had and then erased does not count.
    """
    with read_only(copy) as db:
        _attach(db, than)
        if "games" not in _tables(db, "main"):
            return False
        other_tables = _tables(db, "other")
        if "games" not in other_tables:
            raise DamagedError
        was_skipped = (
            "EXISTS (SELECT 1 FROM other.skipped_ids WHERE game.id BETWEEN first_id AND last_id)"
            if "skipped_ids" in other_tables
            else "FALSE"
        )
        query = f"""
            SELECT 1 FROM main.games AS game LEFT JOIN other.games AS twin USING (id)
            WHERE CASE WHEN twin.id IS NULL THEN
                {was_skipped} OR game.id > (
                    SELECT coalesce(max(seq), 0) FROM other.sqlite_sequence WHERE name = 'games')
            ELSE
                (game.server_id, game.user_id) != (twin.server_id, twin.user_id)
                OR (SELECT cells FROM main.boards WHERE id = game.board_id)
                   != (SELECT cells FROM other.boards WHERE id = twin.board_id)
                OR game.revision > twin.revision
                -- Only practice has an undo, so a ranked game keeps the move that was its last.
                OR game.contest_id NOT NULL AND EXISTS (
                    SELECT 1 FROM main.moves AS move
                    WHERE game_id = game.id
                      AND number = (SELECT max(number) FROM main.moves WHERE game_id = game.id)
                      AND (r1, c1, r2, c2) IS NOT (
                          SELECT r1, c1, r2, c2 FROM other.moves
                          WHERE game_id = game.id AND number = move.number))
            END LIMIT 1"""
        return db.execute(query).fetchone() is not None


def is_covered(copy: Path, by: Path) -> bool:
    """Whether deleting `copy` is known to lose no play that the other never had."""
    try:
        return not has_more_play(copy, than=by)
    except StoreError:
        return False


def differ(one: Path, other: Path) -> bool:
    """Whether anything that people did or chose is different."""
    with read_only(one) as db:
        _attach(db, other)
        tables = _tables(db, "main")
        if tables != _tables(db, "other"):
            return True
        return any(_rows_differ(db, table) for table in tables.keys() - _NOT_COMPARED)


def _rows_differ(db: sqlite3.Connection, table: str) -> bool:
    query = f"""
        SELECT (SELECT count(*) FROM main."{table}") != (SELECT count(*) FROM other."{table}")
               OR EXISTS (SELECT * FROM main."{table}" EXCEPT SELECT * FROM other."{table}")"""
    return bool(db.execute(query).fetchone()[0])


def _attach(db: sqlite3.Connection, other: Path) -> None:
    db.execute("ATTACH ? AS other", (f"{uri_of_readable(other)}?mode=ro",))


def _tables(db: sqlite3.Connection, schema: str) -> dict[str, str]:
    """Each table's name and definition."""
    return dict(db.execute(f"SELECT name, sql FROM {schema}.sqlite_master WHERE type = 'table'"))
