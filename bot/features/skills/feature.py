"""What `play` calls of skills."""

from bot.features.skills import fits
from bot.features.skills import store as skill_store
from bot.play.feature import Feature

SKILLS = Feature(
    loops=(fits.keep_fitting,),
    on_unrank=lambda uow, server_id, user_id: skill_store.forget(uow.db, server_id, user_id),
    # Its rows are erased with those of `members`.
    export=lambda uow, user_id: skill_store.export(uow.db, user_id),
)
