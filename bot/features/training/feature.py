"""What `play` calls of training."""

from bot.features.training import lesson_store, puzzle_store, spotting_store
from bot.features.training.stock import Stock
from bot.play.feature import Feature

PUZZLES = Feature(
    loops=(lambda app: app.part(Stock).keep_filled(),),
    export=lambda uow, user_id: puzzle_store.export(uow.db, user_id),
    erase=lambda uow, erasure: puzzle_store.erase(uow.db, erasure),
)
# A lesson is erased with its game.
LESSONS = Feature(export=lambda uow, user_id: lesson_store.export(uow.db, user_id))
SPOTTING = Feature(
    export=lambda uow, user_id: spotting_store.export(uow.db, user_id),
    erase=lambda uow, erasure: spotting_store.erase(uow.db, erasure),
)
