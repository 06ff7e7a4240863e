"""A game as its player should see it."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from bot.core.app import App, UnitOfWork
from bot.play.contests.model import Contest
from bot.play.feature import Remark, call_each
from bot.play.games import store as game_store
from bot.play.games.access import has_closed, own_game
from bot.play.games.model import GameRecord
from bot.play.players.model import Player
from bot.play.scores import store as score_store
from engine import Game

# For this long, a member who is brought back reads it on their boards.
_RERANKED_NOTICE = timedelta(days=3)


class Rank(NamedTuple):
    place: int
    players: int
    is_final: bool


@dataclass(frozen=True, slots=True)
class GameView:
    """One player's game as they should see it. `rank` is known once they are done."""

    record: GameRecord
    game: Game
    closed: bool
    # It is over, and so is any contest that its review would give away.
    reviewable: bool
    rank: Rank | None
    remarks: tuple[Remark, ...] = ()
    just_reranked: bool = False

    @property
    def is_over(self) -> bool:
        return self.closed or self.record.finished


async def view_of(uow: UnitOfWork, record: GameRecord, game: Game | None = None) -> GameView:
    """Pass `game` when it is at hand, to save replaying the record."""
    contest = record.contest
    closed = has_closed(record, uow.now)
    is_over = closed or record.finished
    contest_closed = contest is not None and uow.now >= contest.closes_at
    rank = None
    if contest and record.is_counted and is_over:
        above, players = await score_store.count_above(uow.db, contest, record.score)
        is_final = contest_closed or await _nobody_is_to_come(uow, contest)
        rank = Rank(above + 1, players, is_final)
    remarks = await call_each(lambda feature: feature.remark, uow, record) if is_over else []
    return GameView(
        record=record,
        game=game or record.replay(),
        closed=closed,
        reviewable=contest_closed if record.rules.is_ranked else is_over,
        rank=rank,
        remarks=tuple(filter(None, remarks)),
        just_reranked=bool(record.reranked_at and uow.now < record.reranked_at + _RERANKED_NOTICE),
    )


async def view_game(app: App, player: Player, game_id: int) -> GameView:
    uow = app.read()
    return await view_of(uow, await own_game(uow, player, game_id))


async def _nobody_is_to_come(uow: UnitOfWork, contest: Contest) -> bool:
    if contest.is_restricted:
        by = uow.now - contest.rules.grace
        return await game_store.all_entrants_ended(uow.db, contest.id, by)
    return contest.rules.has_lobby and await game_store.all_finished(uow.db, contest.id)
