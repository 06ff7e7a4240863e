"""A minute of positions with one move each, and the shape that a player's games say to drill.

The page is sent a whole round, so that it never waits. Only the finds that reach here count.
"""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from bot.core import threads
from bot.core.app import App, UnitOfWork
from bot.core.rate_limits import LIGHT_SECONDS
from bot.core.refusals import or_refuse
from bot.features.replays import rules as replay_rules
from bot.features.training import spotting_store
from bot.features.training.model import Diagnosis, Round
from bot.features.training.refusals import TrainingReason
from bot.play.games.model import GameRecord
from bot.play.players import store as player_store
from bot.play.players.model import Player
from engine import Move
from engine.moves import clear
from engine.spotting import blind_spots
from engine.spotting.positions import Position, drilled
from engine.spotting.shapes import Shape

LENGTH = timedelta(minutes=1)
# For the round to reach the page, and its last find to come back.
GRACE = timedelta(seconds=3)
# Two a second, which is faster than a hand can drag.
POSITIONS = 120


async def diagnose(app: App, player: Player) -> Diagnosis:
    recent = await replay_rules.recent_games(app, player, timed=True)
    if len(recent) < blind_spots.LEAST_GAMES:
        return Diagnosis(len(recent), None)
    app.charge(player.user_id, LIGHT_SECONDS)
    found = await threads.SLOW.run(blind_spots.blind_spot, map(GameRecord.replay, recent))
    return Diagnosis(len(recent), found)


async def best(app: App, player: Player) -> int:
    return await spotting_store.best(app.read().db, player.user_id)


async def begin(app: App, player: Player) -> tuple[Round, Sequence[Position]]:
    focus, seed = (await diagnose(app, player)).focus, secrets.token_hex(16)
    app.charge(player.user_id, LIGHT_SECONDS)
    positions = await threads.SLOW.run(_positions, seed, focus)
    async with app.transaction() as uow:
        await player_store.ensure(uow.db, player)
        return await spotting_store.add(uow.db, player, seed, focus, uow.now), positions


async def find(app: App, player: Player, round_id: int, number: int, move: Move) -> None:
    """Count a move on the position with this index, unless it is late or that one is passed.

    So a find can be sent twice. An illegal move raises the engine's error.
    """
    arrived = app.now()

    async def count(uow: UnitOfWork) -> None:
        played = await _get(uow, player, round_id)
        clear(bytearray(drilled(played.seed, number, played.focus).board.digits), move)
        if played.passed <= number < POSITIONS and arrived <= played.started_at + LENGTH + GRACE:
            await spotting_store.add_find(uow.db, round_id, number + 1)

    await app.batched(count)


async def result(app: App, player: Player, round_id: int) -> tuple[int, int]:
    """How many were found, and the player's best in their other rounds."""
    uow = app.read()
    played = await _get(uow, player, round_id)
    return played.found, await spotting_store.best(uow.db, player.user_id, but=round_id)


def _positions(seed: str, focus: Shape | None) -> list[Position]:
    return [drilled(seed, number, focus) for number in range(POSITIONS)]


async def _get(uow: UnitOfWork, player: Player, round_id: int) -> Round:
    played = await spotting_store.get(uow.db, player.user_id, round_id)
    return or_refuse(played, TrainingReason.NO_SUCH_ROUND)
