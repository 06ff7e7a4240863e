"""Whose games a player may watch beside their own, and how much of each.

Moves are shown only where `/replay` shows them, or where a feature declares `opponents`. Times are
shown only where a ghost shows them.
"""

from itertools import chain

from bot.core.app import UnitOfWork
from bot.core.text import names
from bot.features.leaderboards import store as leaderboard_store
from bot.features.leaderboards.store import Ranking
from bot.features.preferences import store as preference_store
from bot.features.watch import store as watch_store
from bot.features.watch import text
from bot.features.watch.model import Companion, Shown
from bot.play.contests.periods import Period
from bot.play.feature import call_each
from bot.play.games import store as game_store
from bot.play.games.access import has_ended
from bot.play.games.model import GameRecord
from bot.play.players import store as player_store

MOST_RIVALS = 5
MOST_OWN_GAMES = 5


async def opponents(uow: UnitOfWork, record: GameRecord) -> list[Companion]:
    """These alone may be watched while the contest is open."""
    found = []
    for game in chain(*await call_each(lambda feature: feature.opponents, uow, record)):
        if member := await player_store.get(uow.db, game.server_id, game.user_id):
            found.append(_companion(game, names.of(member)))
    return found


async def contestants(uow: UnitOfWork, record: GameRecord) -> list[Companion]:
    """The winner of the closed contest on this board, and the ghosts who scored nearest."""
    contest = record.contest or await watch_store.closed_contest(uow.db, record, uow.now)
    if contest is None:
        return []
    scores = await leaderboard_store.whole(uow.db, Ranking(Period.DAY, contest, uow.now))
    ranking = [each for each in scores if each.apples]
    others = [each for each in ranking[1:] if each.user_id != record.user_id]
    nearest = sorted(others, key=lambda each: abs(each.apples - record.score))
    # A score says nothing without a clock to set it against.
    chosen = ranking[:1] + (nearest[:MOST_RIVALS] if record.clock_began_at else [])
    shown_names, found = names.told_apart(chosen), []
    for each in chosen:
        game = await game_store.in_contest(uow.db, contest.id, each.user_id)
        if game is None or game.user_id == record.user_id:
            continue
        name = shown_names[each.user_id]
        has_pace = game.clock_began_at and await preference_store.is_ghost(uow.db, game.user_id)
        if each is ranking[0]:
            found.append(
                _companion(game, text.winner(name), Shown.ALL if has_pace else Shown.MOVES)
            )
        elif has_pace:
            found.append(_companion(game, name, Shown.SCORES))
    return found


async def own_games(uow: UnitOfWork, record: GameRecord) -> list[Companion]:
    return [
        _companion(game, text.OTHER_TRY.fill())
        for game in await watch_store.own_other_games(uow.db, record, MOST_OWN_GAMES)
        if has_ended(game, uow.now) and game.moves != record.moves
    ]


def _companion(game: GameRecord, name: str, shown: Shown = Shown.ALL) -> Companion:
    return Companion(f"game-{game.id}", name, game.score, game, shown)
