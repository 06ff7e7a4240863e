"""What `play` calls of rivals."""

from typing import NamedTuple

from bot.core.app import UnitOfWork
from bot.features.rivals import rules as rival_rules
from bot.features.rivals import text as rival_text
from bot.features.rivals.rules import Rival
from bot.i18n import Markup
from bot.play.feature import Feature
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord


class _Outcome(NamedTuple):
    score: int
    rivals: list[Rival]

    def words(self) -> Markup:
        return rival_text.outcome(self.score, self.rivals)


async def _remark(uow: UnitOfWork, record: GameRecord) -> _Outcome | None:
    """In a race, it waits for the results."""
    contest = record.contest
    if contest is None:
        rivals = await rival_rules.rivals_of(uow, record)
    elif record.rules.has_lobby and not record.is_void:
        is_over = uow.now >= contest.closes_at or await game_store.all_finished(uow.db, contest.id)
        pacer = await rival_rules.pacer_of(uow, record) if is_over else None
        rivals = [pacer] if pacer else []
    else:
        return None
    is_known = rivals and all(rival.pace for rival in rivals)
    return _Outcome(record.score, rivals) if is_known else None


RIVALS = Feature(remark=_remark)
