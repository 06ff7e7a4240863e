"""What `play` calls of training."""

from bot.features.training import puzzle_store
from bot.features.training.stock import Stock
from bot.play.feature import Feature

PUZZLES = Feature(
    loops=(lambda app: app.part(Stock).keep_filled(),),
    export=lambda uow, user_id: puzzle_store.export(uow.db, user_id),
    erase=lambda uow, erasure: puzzle_store.erase(uow.db, erasure),
)
