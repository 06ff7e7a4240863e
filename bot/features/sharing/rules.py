"""Which results may be shared, and posting each once.

A result is claimed before it is sent, so a double tap makes one card.
"""

from bot.core.app import App
from bot.core.refusals import Reason, RefusedError
from bot.features.sharing import store as sharing_store
from bot.features.sharing.refusals import SharingReason
from bot.features.streaks.rules import streak_on
from bot.play.games.model import GameRecord
from bot.play.games.views import GameView, view_game
from bot.play.kinds import Counts
from bot.play.players.model import Player
from bot.play.refusals import PlayReason

# Cheap to draw, but public: this allows a few at once, and then one every 16 seconds.
_SHARING_SECONDS = 4


def why_not_shareable(record: GameRecord) -> Reason | None:
    """For a game that is over. None if its result may be shared."""
    if record.struck:
        return SharingReason.STRUCK
    return SharingReason.UNRANKED if record.unranked and record.rules.is_ranked else None


async def result_to_share(app: App, player: Player, game_id: int) -> tuple[GameView, int]:
    """An ended game, and if it counts toward the streak, that as it stood on its day."""
    view = await view_game(app, player, game_id)
    if not view.is_over:
        raise RefusedError(PlayReason.GAME_NOT_OVER)
    if reason := why_not_shareable(view.record):
        raise RefusedError(reason)
    app.charge(player.user_id, _SHARING_SECONDS)
    record = view.record
    if not (record.contest and record.is_counted and Counts.STREAK in record.rules.counts):
        return view, 0
    return view, (await streak_on(app, record.contest, player.user_id)).current


async def claim(app: App, record: GameRecord) -> None:
    async with app.transaction() as uow:
        if not await sharing_store.set_shared(uow.db, record, True):
            raise RefusedError(SharingReason.ALREADY_SHARED)


async def record_delivery(app: App, record: GameRecord, delivered: bool) -> None:
    """A result that was not posted after all may be shared again."""
    if not delivered:
        async with app.transaction() as uow:
            await sharing_store.set_shared(uow.db, record, False)
