"""What `play` calls of pacers."""

from bot.features.pacers import store as pacer_store
from bot.features.pacers.planner import Planner
from bot.play.feature import Feature

PACERS = Feature(
    loops=(lambda app: app.part(Planner).run(),),
    # A choice is erased with its game, and a line with its board.
    exports=pacer_store.EXPORTS,
)
