"""Fills a database with one server's history, for benchmarks and tests that need a big one."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from bot.core.app import UnitOfWork, open_app
from bot.core.database.session import Session, to_millis
from bot.features import installed
from bot.play.contests import scheduled
from bot.play.contests.model import Contest
from bot.play.kinds import Kind
from bot.play.places import store as place_store
from bot.play.players import store as player_store
from bot.play.players.model import Player
from bot.play.totals import finalising
from engine import play_greedy

SERVER = 123456789012345678
SECRET = "a secret that is only for benchmarks"
_FIRST_USER = 200_000_000_000_000_000

installed.install()


def player(number: int, server_id: int = SERVER) -> Player:
    return Player(server_id, _FIRST_USER + number, f"player {number}")


async def fill(
    path: Path,
    *,
    players: int,
    days: int,
    now: datetime,
    days_with_moves: int = 1,
    server_id: int = SERVER,
    kinds: Sequence[Kind] = (Kind.DAILY,),
    has_champion: bool = False,
) -> None:
    """Players 0 to `players` - 1 each play all the `kinds` every day, up to `now`.

    Each game is the greedy player's, given up at a seeded random point in its second half.
    Moves take some fifty rows a game, so only the last `days_with_moves` days have them:
    earlier games count in every ranking, but cannot be replayed.
    If it `has_champion`, player 0 alone wins every contest, ahead of player 1 alone, and has all
    of their moves.
    """
    everyone = [player(number, server_id) for number in range(players)]
    await fill_for(
        path,
        everyone,
        days,
        now,
        days_with_moves=days_with_moves,
        kinds=kinds,
        has_champion=has_champion,
    )


async def fill_for(
    path: Path,
    everyone: list[Player],
    days: int,
    now: datetime,
    *,
    days_with_moves: int,
    kinds: Sequence[Kind] = (Kind.DAILY,),
    has_champion: bool = False,
) -> None:
    """The same, for these players of one server."""
    chance, server_id = random.Random(0), everyone[0].server_id
    async with open_app(path, lambda: now, SECRET) as app, app.transaction() as uow:
        await uow.db.run("PRAGMA cache_size = -200000")
        await place_store.ensure(uow.db, server_id)
        for member in everyone:
            await player_store.remember(uow.db, member)
        for ago in reversed(range(days)):
            then = UnitOfWork(uow.db, now - timedelta(days=ago), SECRET)
            # All are opened first, as opening a sprint would reopen a daily that is finalised.
            for day in [await scheduled.open_current(then, server_id, kind) for kind in kinds]:
                await _play(uow.db, day, everyone, chance, ago < days_with_moves, has_champion)
                if ago:
                    await finalising.finalise(then, day)


async def _play(
    db: Session,
    day: Contest,
    everyone: list[Player],
    chance: random.Random,
    with_moves: bool,
    has_champion: bool,
) -> None:
    game = play_greedy(day.deal.board)
    scores = [position.score for position in game.history()]
    stops = chance.choices(scores[len(scores) // 2 :], k=len(everyone))
    if has_champion:
        stops = [scores[-1], scores[-2], *(min(stop, scores[-3]) for stop in stops[2:])]
        del stops[len(everyone) :]
    kind, clock = day.rules.kind, day.rules.time_limit
    ends_at = to_millis(day.opens_at + clock) if clock else None
    await db.run_many(
        """INSERT INTO games
               (server_id, user_id, board_id, contest_id, score, kind, ends_at, finished)
           VALUES (?, ?, ?, ?, ?, ?, ?, 1)""",
        [
            (day.server_id, member.user_id, day.deal.id, day.id, score, kind, ends_at)
            for member, score in zip(everyone, stops, strict=True)
        ],
    )
    if with_moves or has_champion:
        whose = "" if with_moves else f"AND user_id = {everyone[0].user_id}"
        await db.run_many(
            f"""INSERT INTO moves (game_id, number, r1, c1, r2, c2, played_at)
               SELECT id, ?, ?, ?, ?, ?, ? FROM games
               WHERE contest_id = ? AND score >= ? {whose}""",
            [
                (
                    number,
                    *move,
                    to_millis(day.opens_at + clock * number / len(scores)),
                    day.id,
                    scores[number],
                )
                for number, move in enumerate(game.moves, 1)
            ],
        )
