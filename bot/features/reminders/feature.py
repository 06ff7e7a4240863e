"""What `play` calls of reminders."""

from bot.features.reminders import store as reminder_store
from bot.play.feature import Feature

REMINDERS = Feature(
    export=lambda uow, user_id: reminder_store.export(uow.db, user_id),
    erase=lambda uow, erasure: reminder_store.erase(uow.db, erasure),
)
