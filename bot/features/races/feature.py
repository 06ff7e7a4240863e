"""What `play` calls of races."""

from bot.features.races import store as race_store
from bot.play.feature import Feature

RACES = Feature(
    # Its results may have been shown before the outage was known.
    on_outage=lambda uow, contest: race_store.unretire(uow.db, contest.id),
    on_strike=lambda uow, contest: race_store.correct(uow.db, contest.id),
    on_unrank=lambda uow, server_id, user_id: race_store.correct_all(uow.db, server_id, user_id),
    exports=race_store.EXPORTS,
    erase=lambda uow, erasure: race_store.erase(uow.db, erasure),
)
