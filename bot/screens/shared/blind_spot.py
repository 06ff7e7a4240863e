"""The figure in a player's own stats that shows the shape of move they are slowest to see."""

from typing import NamedTuple

from bot.core.app import App
from bot.features.training import spotting, spotting_text
from bot.play.players.model import Player
from bot.render.marks import Mark, Spot
from engine.spotting import positions


class BlindSpotFigure(NamedTuple):
    words: str
    # None if no shape stands out.
    example: Spot | None = None
    alt_text: str = ""


async def figure(app: App, player: Player) -> BlindSpotFigure | None:
    """None until they have played enough timed games."""
    diagnosis = await spotting.diagnose(app, player)
    if diagnosis.blind_spot is None:
        words = spotting_text.no_blind_spot(diagnosis)
        return BlindSpotFigure(words) if words else None
    board, move = positions.example(diagnosis.blind_spot.shape)
    marks = ((Mark.BETTER, move),)
    return BlindSpotFigure(
        spotting_text.blind_spot(diagnosis.blind_spot, diagnosis.games),
        Spot(str(spotting_text.BLIND_SPOT), board, positions.EXAMPLE_WINDOW, marks),
        spotting_text.example_alt_text(diagnosis.blind_spot.shape),
    )
