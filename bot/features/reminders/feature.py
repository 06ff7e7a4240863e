"""What `play` calls of reminders."""

from bot.features.reminders import store as reminder_store
from bot.play.feature import Feature

REMINDERS = Feature(
    exports=reminder_store.EXPORTS,
    erase=lambda uow, erasure: reminder_store.erase(uow.db, erasure),
)
