"""What `play` calls of rivals."""

from bot.core.app import UnitOfWork
from bot.features.rivals import rules as rival_rules
from bot.features.rivals import text as rival_text
from bot.play.feature import Feature, Remark
from bot.play.games import store as game_store
from bot.play.games.model import GameRecord


async def _remark(uow: UnitOfWork, record: GameRecord) -> Remark | None:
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
    return Remark(rival_text.outcome, (record.score, rivals)) if is_known else None


RIVALS = Feature(remark=_remark)
