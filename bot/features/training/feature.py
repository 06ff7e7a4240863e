"""What `play` calls of training."""

from bot.core.app import UnitOfWork
from bot.features.training import lesson_store, puzzle_store, spotting_store
from bot.features.training.stock import Stock
from bot.play.feature import Erasure, Feature


async def _erase(uow: UnitOfWork, erasure: Erasure) -> None:
    """A lesson is erased with its game."""
    await puzzle_store.erase(uow.db, erasure)
    await spotting_store.erase(uow.db, erasure)


TRAINING = Feature(
    loops=(lambda app: app.part(Stock).keep_filled(),),
    exports=puzzle_store.EXPORTS | lesson_store.EXPORTS | spotting_store.EXPORTS,
    erase=_erase,
)
