"""What only challenges ask: who is waiting for whom, the tally, and who takes none."""

from datetime import datetime

from bot.core.database.session import Session
from bot.features.matches import store as match_store
from bot.features.matches.model import CHALLENGE, Match, Side
from bot.features.matches.store import IN_MATCH, INVOLVES
from bot.features.records.model import HeadToHead
from bot.play.games.model import GameRecord
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.scores.store import counted, ended

_IS_CHALLENGE = f"+matches.kind = '{CHALLENGE.kind}'"
_OPEN_FOR_TWO = f"""NOT settled AND {_IS_CHALLENGE} AND closes_at > ?1 AND called_off IS NULL
                    AND rival_user_id NOT NULL"""
_ITS_GAMES = "match_boards CROSS JOIN games USING (contest_id) WHERE match_id = matches.id"


async def sides(db: Session, match: Match, now: datetime) -> list[Side]:
    """The best first."""
    rows = await db.rows(
        f"""SELECT games.id, user_id, name, score, {ended(CHALLENGE, now)}, {counted()}, interrupted
            FROM games CROSS JOIN members USING (server_id, user_id)
            WHERE {IN_MATCH} ORDER BY score DESC, games.id""",
        match.id,
    )
    return [Side(*row) for row in rows]


async def tally(db: Session, server_id: int, one: int, other: int, now: datetime) -> HeadToHead:
    """As `one` fared, on boards that were fresh for both. An outage causes no loss."""
    games = f"""SELECT contest_id, score, interrupted FROM games
                WHERE server_id = ?1 AND kind = '{CHALLENGE.kind}' AND NOT unaided
                  AND {counted()} AND {ended(CHALLENGE, now)}"""
    rows = await db.rows(
        f"""SELECT one.score - other.score
            FROM ({games} AND user_id = ?2) AS one JOIN ({games} AND user_id = ?3) AS other
            USING (contest_id) JOIN match_boards USING (contest_id)
            JOIN matches ON matches.id = match_id AND called_off IS NULL
            WHERE NOT (one.interrupted AND one.score < other.score)
              AND NOT (other.interrupted AND other.score < one.score)""",
        server_id,
        one,
        other,
    )
    return HeadToHead.of([row[0] for row in rows])


async def unstarted(db: Session, player: Player, now: datetime, most: int) -> list[Match]:
    """Those that the player could start: the ones that name them first, and then the newest."""
    return await match_store.where(
        db,
        f"""server_id = ?1 AND NOT settled AND {_IS_CHALLENGE} AND closes_at > ?3
            AND called_off IS NULL AND (?2 IN (host_id, rival_user_id)
                 OR rival_user_id IS NULL AND ?2 NOT IN challenge_refusals)
            AND NOT EXISTS (SELECT 1 FROM {_ITS_GAMES} AND user_id = ?2)
            AND NOT EXISTS (SELECT 1 FROM match_boards CROSS JOIN spent_attempts USING (contest_id)
                            WHERE match_id = matches.id AND user_id = ?2)
            ORDER BY rival_user_id IS ?2 DESC, id DESC LIMIT ?4""",
        player.server_id,
        player.user_id,
        now,
        most,
    )


async def recent(db: Session, player: Player, most: int) -> list[Match]:
    """Those that they made, were challenged to or played, the newest first."""
    condition = f"{INVOLVES} AND +server_id = ?2 AND {_IS_CHALLENGE} ORDER BY id DESC LIMIT ?3"
    return await match_store.where(db, condition, player.user_id, player.server_id, most)


async def is_unanswered(db: Session, host: Player, rival_id: int, since: datetime) -> bool:
    """Whether the host has made a challenge since then which this member has not played."""
    return await db.exists(
        f"""SELECT 1 FROM matches WHERE host_id = ?2 AND rival_user_id = ?3 AND +server_id = ?1
            AND opens_at > ?4 AND NOT EXISTS (SELECT 1 FROM {_ITS_GAMES} AND user_id = ?3)""",
        host.server_id,
        host.user_id,
        rival_id,
        since,
    )


async def open_for_two(db: Session, now: datetime) -> list[Match]:
    return await match_store.where(db, _OPEN_FOR_TWO, now)


async def played_out(
    db: Session, now: datetime, ended_before: datetime, outage_before: datetime
) -> list[Match]:
    """Open challenges in which both games are finished, or ran out and can gain no held move."""
    return await match_store.where(
        db,
        f"""{_OPEN_FOR_TWO} AND 2 = (
                SELECT count(*) FROM {_ITS_GAMES} AND (finished OR ends_at <= ?2 AND NOT (
                    interrupted AND EXISTS (SELECT 1 FROM outages WHERE ended_at > ?3))))""",
        now,
        ended_before,
        outage_before,
    )


async def is_only_game_and_unaided(db: Session, record: GameRecord) -> bool:
    """Whether no contest has had this board, and nobody else has a game on it."""
    return await db.exists(
        """SELECT 1 FROM games AS own WHERE id = ? AND unaided
           AND NOT EXISTS (SELECT 1 FROM contests WHERE board_id = own.board_id)
           AND NOT EXISTS (SELECT 1 FROM games
                           WHERE board_id = own.board_id AND user_id != own.user_id)""",
        record.id,
    )


async def adopt_game(db: Session, game_id: int, contest_id: int, now: datetime) -> None:
    """Make an ended practice game its player's attempt. It gains no second of grace by that."""
    await db.run(
        """UPDATE games SET kind = ?, contest_id = ?, finished = finished OR ends_at > ?,
                            revision = revision + 1
           WHERE id = ?""",
        CHALLENGE.kind,
        contest_id,
        now - CHALLENGE.grace,
        game_id,
    )


async def possible_rivals(db: Session, player: Player, search: str, most: int) -> list[Player]:
    """Members whose names hold this text and who take challenges, the latest to play first."""
    return await player_store.where(
        db,
        """server_id = ? AND user_id != ? AND instr(lower(name), lower(?))
           AND user_id NOT IN challenge_refusals ORDER BY selected_at DESC LIMIT ?""",
        player.server_id,
        player.user_id,
        search.encode(errors="replace").decode(),
        most,
    )


async def members(db: Session, server_id: int) -> list[Player]:
    """The latest to play come first."""
    return await player_store.where(db, "server_id = ? ORDER BY selected_at DESC", server_id)


async def refuses(db: Session, user_id: int) -> bool:
    return await db.exists("SELECT 1 FROM challenge_refusals WHERE user_id = ?", user_id)


async def set_refuses(db: Session, user_id: int, refusing: bool) -> None:
    if refusing:
        await db.run("INSERT OR IGNORE INTO challenge_refusals VALUES (?)", user_id)
    else:
        await db.run("DELETE FROM challenge_refusals WHERE user_id = ?", user_id)
