"""A player's trend. It takes in their practice, so show it to nobody else."""

import datetime as dt
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from bot.core.app import App, UnitOfWork
from bot.features.progress import store as progress_store
from bot.features.skills import store as skill_store
from bot.play.games.model import GameRecord
from bot.play.kinds import ORIGINAL_TIME, Ladder
from bot.play.places import store as place_store
from bot.play.players.model import Player
from engine.progress import Verdict, judge, level, usual_score

WEEKS = 8
_MOST_GAMES = 3000
# Enough to find the usual score among many abandoned games.
_GAMES_BEFORE_A_RESULT = 200

Points = list[tuple[dt.date, float]]


@dataclass(frozen=True, slots=True)
class Progress:
    """The last `WEEKS` weeks, up to `today`."""

    today: dt.date
    verdict: Verdict
    # The usual score on an average board, after each day of play.
    trend: Points
    skills: dict[Ladder, Points]


async def progress(app: App, player: Player) -> Progress:
    uow = app.slow_read()
    zone = ZoneInfo((await place_store.get(uow.db, player.server_id)).zone)
    today = uow.now.astimezone(zone).date()
    since = today - dt.timedelta(weeks=WEEKS)
    games = await progress_store.latest(uow.db, player.user_id, uow.now, _MOST_GAMES, zone)
    recent = [game for game in games if game.day > since.toordinal()]

    played_out = [game for game in games if not game.abandoned]
    count_by_day = {game.day: count for count, game in enumerate(played_out, 1)}
    trend = [
        (dt.date.fromordinal(day), found)
        for day, count in count_by_day.items()
        if day > since.toordinal() and (found := level(played_out[:count])) is not None
    ]
    paths = await skill_store.paths(uow.db, player.server_id, player.user_id)
    skills = {
        ladder: points
        for ladder, path in paths.items()
        if (points := [point for point in path if point[0] > since])
    }
    return Progress(today, judge(recent), trend, skills)


async def usual_before(uow: UnitOfWork, record: GameRecord) -> int | None:
    """What the player usually scores on such a board. None unless the game had 120 seconds."""
    if record.retry or record.clock_length != ORIGINAL_TIME or not record.score:
        return None
    earlier = await progress_store.latest(
        uow.db, record.user_id, uow.now, _GAMES_BEFORE_A_RESULT, before=record.closes_at
    )
    return usual_score(earlier, record.deal.typical)
