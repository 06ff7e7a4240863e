"""What `play` calls of progress."""

from typing import NamedTuple

from bot.core.app import UnitOfWork
from bot.features.progress import rules as progress_rules
from bot.features.progress import text as progress_text
from bot.features.progress.rules import Comparison
from bot.i18n import Markup
from bot.play.feature import Feature
from bot.play.games.model import GameRecord


class _Compared(NamedTuple):
    comparison: Comparison

    def words(self) -> Markup:
        return progress_text.comparison(self.comparison)


async def _remark(uow: UnitOfWork, record: GameRecord) -> _Compared | None:
    comparison = await progress_rules.compare(uow, record)
    return _Compared(comparison) if comparison else None


PROGRESS = Feature(remark=_remark)
