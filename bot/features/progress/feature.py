"""What `play` calls of progress."""

from bot.core.app import UnitOfWork
from bot.features.progress import rules as progress_rules
from bot.features.progress import text as progress_text
from bot.play.feature import Feature, Remark
from bot.play.games.model import GameRecord


async def _remark(uow: UnitOfWork, record: GameRecord) -> Remark | None:
    usual = await progress_rules.usual_before(uow, record)
    return None if usual is None else Remark(progress_text.comparison, (record.score, usual))


PROGRESS = Feature(remark=_remark)
