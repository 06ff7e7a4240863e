"""What `play` calls of announcements. A line names only games, so an erasure needs no hook."""

from bot.features.announcements import rules
from bot.features.announcements import store as announcement_store
from bot.play.feature import Feature

ANNOUNCEMENTS = Feature(
    tidy=rules.forget_old, export=lambda uow, user_id: announcement_store.export(uow.db, user_id)
)
